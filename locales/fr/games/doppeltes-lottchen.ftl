title = La goutte de trop
reminder =
    Ajoute tes dés au total, ôte les six. À { $limit } ({ $crowd_limit } dès
    cinq joueurs), tu sors. Le dernier en jeu gagne.
goal = Ne sois pas celui qui fait déborder le total commun.
turn =
    Un jeton sur le tapis indique le total commun, qui part de 0. Lance les trois dés une fois et ajoute leurs valeurs à
    ce total, sauf les six, que tu soustrais. Un total négatif est ramené à zéro.

    Si tu portes le total à { $limit } ou plus, tu es éliminé, et le joueur suivant repart de 0. Si vous êtes cinq ou
    plus au départ, la limite est de { $crowd_limit } pour toute la partie.
end = Le dernier joueur en jeu gagne.
example-1 = Anna et Beat portent le total de quarante à 62. Le six de Chiara le ramène à 59. Puis Anna monte à 70 et est éliminée.
example-3 = Anna porte le total de 50 à 62. Le six de Beat le ramène à 59. Puis Chiara monte à 70 et est éliminée.
say-total = Le total est de { $n }.
tip = Jusqu'à { $safe }, aucun risque ; dès { $grave }, tu es éliminé plus d'une fois sur deux.
    .more = Cela vaut pour la limite de { $limit }, donc jusqu'à quatre joueurs.
    .unit = Éliminations sur 100, selon le total

# For a game that is `like` this one, and has a table in place of the track.
row-exit = Éliminé à
param-limit = Limite
param-crowd_limit = Limite dès cinq joueurs
