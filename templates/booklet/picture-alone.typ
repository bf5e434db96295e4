// Sets one picture and nothing else, by which the program learns whether it can be read. The
// document is the picture's path.
#import "../theme.typ": setup
#import "picture.typ": picture

#show: setup
#set page(width: auto, height: auto)

#picture(json("/document.json"), width: 100mm)
