title = Polnische Dame
reminder =
    Vorwärts ziehen, aber auch rückwärts schlagen.
    Wer nicht mehr ziehen kann, verliert.
rule-capture =
    Ein Stein springt schräg vorwärts oder rückwärts über einen benachbarten Gegner, auch eine Dame, auf das freie
    Feld dahinter. Er springt weiter, solange er kann, aber über keinen zweimal. Erst dann nimmst du die Geschlagenen
    weg.
    .title = Schlagen
example-1 = Annas Stein schlägt einmal vorwärts und zweimal rückwärts.
