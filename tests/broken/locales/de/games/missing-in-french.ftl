title = Kaputt
# ~v missing-message
goal = Wirf hoch.
