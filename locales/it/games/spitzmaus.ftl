title = Toporagno
reminder =
    Hai { $tries } lanci per far uscire il numero bersaglio.
    Vince chi ne usa meno, perde chi ne usa di più.
goal = Fai uscire il numero bersaglio con meno lanci degli altri.
setup = Chi comincia lancia il dado una volta: il numero uscito è il bersaglio, per tutti.
turn =
    Lancia il dado finché non esce il bersaglio, ma al massimo { $tries } volte. Segna quanti lanci ti sono serviti. Se
    il bersaglio non è uscito, segnane uno più del massimo.
end =
    Quando tutti hanno giocato, vince chi ha usato meno lanci. Chi ne ha usati di più perde ed è il toporagno. In caso
    di parità si condivide la vittoria o la sconfitta; se siete tutti alla pari, non perde nessuno.
row-needed = Lanci
say-trump = Il bersaglio è il numero { $n }.
example-1 = Con il primo lancio di Anna il 5 diventa il bersaglio. Lei poi lo ottiene in 2 lanci. A Beat ne servono 4: è lui il toporagno.
play-score = Lanci per { $side }: { $points }.
tip = In { $never } turni su 100 il bersaglio non esce in nessuno dei { $tries } lanci.
    .more = Se esce, il momento più probabile è proprio il primo lancio.
    .unit = Lanci segnati, su 100 turni
param-tries = Massimo di lanci
