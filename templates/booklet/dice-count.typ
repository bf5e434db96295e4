// How many dice a game takes, in signs that all languages share.

#import "../icons.typ": icon

// Writes a number such as "3". Dice that each player has are counted per pawn, in type of `size`.
#let dice-count(game, size) = box({
  if game.shared_dice > 0 { str(game.shared_dice) }
  if game.shared_dice > 0 and game.dice_each > 0 { "+" }
  if game.dice_each > 0 {
    str(game.dice_each) + "/"
    icon("pawn", size: 0.8 * size, baseline: 0.04 * size)
  }
})
