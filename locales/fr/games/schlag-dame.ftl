title = Qui perd gagne
reminder =
    Joue comme aux dames ; la prise est obligatoire.
    Celui qui ne peut plus jouer gagne.
goal = Débarrasse-toi de tes pièces : force l'adversaire à les prendre.
end =
    Tu gagnes si tu n'as plus de pièce ou si tu ne peux plus jouer. La partie est nulle quand une position se présente
    pour la troisième fois, ou après 50 tours chacun sans prise.
example-1 = Anna offre un pion. Beat doit lui prendre ses deux derniers, et Anna gagne.
example-4 = Anna offre un pion. Beat doit lui prendre ses deux derniers, et Anna gagne.
tip = Espace tes pions d'une case, puis offre celui de tête.
    .more = Même s'il n'a plus qu'un pion, l'adversaire doit tous les prendre.
