title = Le videur
reminder =
    Compare au lancer d'avant : le plus bas
    reçoit la différence en traits.
goal = Récolte le moins de traits en { $rounds } manches.
turn =
    Lance deux dés et compare la somme au lancer précédent. Celui de vous deux qui a fait le moins reçoit la différence
    en traits. Une égalité ne coûte rien. Le tout premier lancer sert de repère ; ensuite, on compare aussi d'une manche à l'autre.
end = Après { $rounds } manches, qui a le moins de traits gagne ; en cas d'égalité, la victoire est partagée.
example-1 = Le 6 de Beat lui coûte cher : 3 traits face au 9 d'Anna, et encore 2 face au 8 de Chiara. Le deuxième lancer d'Anna égalise et ne coûte rien.
