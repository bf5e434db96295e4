title = 6 fängt an!
reminder =
    Mit einer 6 einsetzen und nochmals würfeln.
    Wer getroffen wird, fängt von vorn an.
setup = Deine vier Figuren warten in deinem Hof. Zu zweit sitzt ihr euch gegenüber.
turn =
    Würfle und rücke eine Figur um die Augen vor; nach jeder 6 würfelst du nochmals. Auf einer eigenen Figur darfst du
    nicht landen. Ein Wurf verfällt nur, wenn keine Figur ihn ziehen kann. Hast du keine Figur auf der Bahn, hast du
    drei Versuche für einen brauchbaren Wurf.
rule-enter =
    Solange Figuren im Hof warten, geht zweierlei vor, wenn es möglich ist: Mit einer 6 setzt du eine davon auf deinen
    Pfeil, und steht dort schon eine eigene Figur, ziehst du sie weiter.
    .title = Einsetzen
rule-capture = Landest du auf einer fremden Figur, muss sie zurück in ihren Hof.
    .title = Schlagen
end =
    Auf die nummerierten Zielfelder kommst du nur mit genauem Wurf, und dort darfst du nicht überholen. Wer zuerst
    alle vier besetzt, gewinnt.
example-1 = Annas zweiter Versuch ist eine 6. Sie setzt ein, räumt den Pfeil mit einer 3 und schlägt.
example-2 = Mit einer 4 zieht Anna ins Ziel. Weiter ginge es nicht, denn ihre andere Figur steht im Weg.
