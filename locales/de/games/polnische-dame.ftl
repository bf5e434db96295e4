title = Polnische Dame
reminder =
    Schräg vorwärts ziehen. Schlagen ist Pflicht, auch rückwärts.
    Wer nicht mehr ziehen kann, verliert.
rule-capture =
    Ein Stein springt schräg vorwärts oder rückwärts über einen benachbarten gegnerischen Stein, auch eine Dame, auf das
    freie Feld dahinter. Er springt weiter, solange er kann, aber über keinen zweimal. Erst dann nimmst du die
    übersprungenen Steine vom Brett.
    .title = Schlagen
example-1 = Annas Stein schlägt einmal vorwärts und zweimal rückwärts.
tip = Steht ein fremder Stein kurz vor der Dame, opfere einen direkt hinter ihm.
    .more = Er muss rückwärts schlagen, weg von der letzten Reihe.
