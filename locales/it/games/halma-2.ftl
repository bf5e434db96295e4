title = Halma a due
goal = Porta per primo le tue pedine nella tua meta: la punta da cui parte l'avversario.
setup = Mettete 15 pedine a testa in due punte opposte della stella. Le altre punte restano vuote.
example-1 = Anna e Beat fanno un passo ciascuno. Poi Anna salta tre volte, l'ultima sopra la pedina di Beat.
