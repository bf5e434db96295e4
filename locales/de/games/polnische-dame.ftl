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
tip = Droht ein Stein zur Dame zu werden, biete ihm von hinten ein Opfer an.
    .more = Er muss rückwärts schlagen, weg von der letzten Reihe.
