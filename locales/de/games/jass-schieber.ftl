title = Schieber
reminder =
    Ein Strich zählt oben 100, schräg 50, unten 20; den Rest schreibst du aus.
    Ein Durchgang hat 157 Punkte, ein Match 257. Ziel: { $target }.
goal = Erreicht als erstes Team { $target } Punkte. Legt die Tafel so hin, dass jedes Team ein Z vor sich hat.
rule-cards =
    Ass 11, Banner (Zehn) 10, König 4, Ober (Dame) 3, Under (Bauer) 2. Im Trumpf zählt der Bauer 20, die Neun 14. Ohne
    Trumpf zählt jede Acht 8, bei Undenufe die Sechs 11 und das Ass nichts.
    .title = Karten
rule-points =
    Die Stiche eines Durchgangs zählen 157 Punkte, mit den 5 für den letzten Stich. Wer alle Stiche macht, schreibt
    einen Match: 257. { $multipliers ->
        [true] Sind Rosen oder Eicheln (Herz, Ecken) Trumpf, zählt alles einfach, bei Schilten oder Schellen (Schaufel, Kreuz) doppelt, bei Obenabe und Undenufe dreifach. Das gilt auch für Weis und Stöck.
       *[false] Jeder Trumpf zählt einfach.
    }
    .title = Punkte
rule-weis =
    Eine Folge in einer Farbe zählt 20 bei drei Karten, 50 bei vier, 100 bei fünf und 50 mehr für jede weitere. Vier
    Gleiche zählen 100, vier Neuner 150, vier Bauern 200. Nur das Team mit dem höchsten Weis schreibt, dafür alle seine
    Weise. Bei gleichem Wert gewinnen mehr Karten, dann die höhere Karte, dann Trumpf, dann wer zuerst weist. Die Stöck,
    König und Ober (Dame) im Trumpf, zählen 20, auch ohne den höchsten Weis.
    .title = Weis
rule-slate =
    Ein Strich auf der oberen Linie des Z zählt 100, auf der schrägen 50, auf der unteren 20. Oben und unten bündelt
    jeder fünfte Strich vier andere; zwei Fünfziger bilden ein Kreuz. Den Rest schreibst du als Zahl ins Feld daneben;
    beim nächsten Mal rechnest du ihn dazu und streichst ihn. So sind 93 Punkte ein Fünfziger, zwei Zwanziger und 3.
    .title = Schreiben
end =
    Wer { $target } Punkte erreicht, bedankt sich und gewinnt. Schaffen es beide Teams im ersten Stich, zählen zuerst
    die Stöck, dann der Weis, dann der Stich.
legend-run = Folge
legend-four = Vier Gleiche
legend-jack = Bauer
legend-stoeck = Stöck
legend-no-trumps = Obenabe, Undenufe
param-multipliers = Doppelt und dreifach zählen
