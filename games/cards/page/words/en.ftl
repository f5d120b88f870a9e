cards-title = Cards
cards-blurb = Crazy Eights for two to six. Be the first to empty your hand.
cards-invitation = Join my game of cards
cards-target = Points to win
cards-how-match = Match the top card’s suit or rank. An eight goes on anything, and you name the next suit.
cards-how-draw = Or draw one card, then play it if it fits, or pass.
cards-how-score = Go out to score the other hands: eights 50, courts 10, aces 1, the rest their number.
cards-how-keys = Tap or click a raised card, or choose with ← → and press Enter.

# What is printed in a card's corner.
cards-corner =
    { $rank ->
        [A] A
        [J] J
        [Q] Q
        [K] K
        [T] 10
       *[other] { $rank }
    }
# As in the middle of a sentence. Alone, it is given a capital.
cards-card =
    { $rank ->
        [A] ace
        [J] jack
        [Q] queen
        [K] king
        [T] 10
       *[other] { $rank }
    } of { $suit ->
        [C] clubs
        [D] diamonds
        [S] spades
       *[H] hearts
    }
cards-suit-C = Clubs
cards-suit-D = Diamonds
cards-suit-S = Spades
cards-suit-H = Hearts

cards-table-region = Card table
cards-at-table = At the table
cards-your-hand = Your hand
cards-hand-of = { $name }’s hand
cards-watching = You are watching
cards-progress = Round { $round } · first to { $target }
cards-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
cards-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
cards-new = new
cards-pass = Pass
cards-draw = Draw · { $count }
cards-draw-label = Draw, { $count } left
cards-top = Top card: { $card }
# Over the suit that must be played: the top card's, and then one that an eight named.
cards-follow = Follow
cards-named = Named
cards-name-suit = Name a suit
cards-held = { $count } held
cards-cancel = Cancel

# The news. A $name is a player's, or one of these two clocks.
cards-your-clock = Your clock
cards-clock = { $name }’s clock
cards-dealt = The cards are dealt
cards-played =
    { $by ->
        [you] You played the { $card }
       *[other] { $name } played the { $card }
    }
cards-played-eight =
    { $by ->
        [you] You played
       *[other] { $name } played
    } an eight and named { $suit ->
        [C] clubs
        [D] diamonds
        [S] spades
       *[H] hearts
    }
cards-did-draw =
    { $by ->
        [you] You drew a card
       *[other] { $name } drew a card
    }
cards-did-keep =
    { $by ->
        [you] You drew a card and passed
       *[other] { $name } drew a card and passed
    }
cards-did-pass =
    { $by ->
        [you] You passed, with nothing to draw
       *[other] { $name } passed, with nothing to draw
    }
cards-went-out =
    { $by ->
        [you] You went out and scored { $points }
       *[other] { $name } went out and scored { $points }
    }
cards-had-lowest =
    { $by ->
        [you] You had the lowest hand and scored { $points }
       *[other] { $name } had the lowest hand and scored { $points }
    }
# Read aloud after the deal, and after "You drew a card:".
cards-top-is = The top card is the { $card }
cards-drawn = the { $card }

cards-last-round = Last round
cards-round = Round { $round }
cards-in-hand = In hand
cards-total = Total
cards-you = You
cards-ok = OK
