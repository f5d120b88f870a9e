## The names that the server makes up. Any mood must go with any animal, in 32 characters, so where
## adjectives agree, choose only masculine animals, of another species if need be.

name-made-up = { $mood } { $animal }
name-erased = Erased player

name-mood-Bouncy = Bouncy
name-mood-Brave = Brave
name-mood-Breezy = Breezy
name-mood-Cheery = Cheery
name-mood-Clever = Clever
name-mood-Dizzy = Dizzy
name-mood-Eager = Eager
name-mood-Jolly = Jolly
name-mood-Lucky = Lucky
name-mood-Mellow = Mellow
name-mood-Nimble = Nimble
name-mood-Plucky = Plucky
name-mood-Snappy = Snappy
name-mood-Sunny = Sunny
name-mood-Swift = Swift
name-mood-Zesty = Zesty

name-animal-Badger = Badger
name-animal-Crab = Crab
name-animal-Dolphin = Dolphin
name-animal-Ferret = Ferret
name-animal-Gecko = Gecko
name-animal-Heron = Heron
name-animal-Koala = Koala
name-animal-Lemur = Lemur
name-animal-Llama = Llama
name-animal-Newt = Newt
name-animal-Otter = Otter
name-animal-Panda = Panda
name-animal-Puffin = Puffin
name-animal-Seal = Seal
name-animal-Toucan = Toucan
name-animal-Walrus = Walrus

name-bot-Bolt = Bolt
name-bot-Pixel = Pixel
name-bot-Sprocket = Sprocket
name-bot-Gizmo = Gizmo
name-bot-Widget = Widget
name-bot-Dynamo = Dynamo
name-bot-Rivet = Rivet
name-bot-Cog = Cog
