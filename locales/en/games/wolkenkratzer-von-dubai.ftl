title = The Skyscrapers of Dubai
reminder =
    All throw and stack at once. The first tower to stand for
    a count of ten earns a stroke. The first to { $target } wins.
goal = A whole skyline rises out of the dice. Be quicker than the others to build a tower that stays up.
setup = Everyone takes five dice of one colour.
turn =
    Everyone throws their dice at the same time, and stacks them as fast as they can. Any order will do, but the thrown
    number must stay on top. When you have finished, count aloud to ten. The first tower to stand that long earns its
    builder a stroke.

    If your tower falls, you may not rebuild it in this round. If all fall, there is no stroke.
end = The first to have { $target } strokes wins.
example-1 = Beat is the first to finish, but his tower topples. Chiara's stands, and earns her the stroke.
item-tower-die = { $count } dice of one colour (ideally knobbly)
lot-quickest = { $value } has finished.
attempt-stack = { $success ->
    [true] { $player }'s tower stands.
   *[false] { $player }'s tower falls.
}
