## The heading of a game's pages.

web-tab-rules = Rules
web-tab-sheet = Sheet
web-tab-card = Rule card
web-tab-board = Board
web-tab-page = Booklet page
web-tabs = Rules and paper of this game
web-pad = Score pad
