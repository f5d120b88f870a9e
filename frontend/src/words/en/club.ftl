club-loading = Loading…
club-not-stored = The server has not stored the last change yet.
club-saved = Saved.

## Making one, and its settings

club-about = A club is a room that lasts: it keeps this link, its members and their standings, and you are its owner.
club-unlisted = It stops being listed as open.
club-title-field = Title
club-title-example = Friday league
club-make-submit = Make the club
club-made = This room is now a club. Its standings are at the top of the lobby.
club-rename = Rename
club-deletion = Deletion
club-delete = Delete club
club-delete-ask = Delete { $title }?
club-delete-text = Everyone is put out, the link stops working, and the standings of every season are gone. This cannot be undone.
club-delete-yes = Delete for good
season-label = Season
season-about = A new season has fresh standings.
season-after-event = It can start once this event is over.
season-after-match = It can start once this match is over.
season-new = New season
season-start-ask = Start season { $season }?
season-start-text = Every rating starts again from 0, in every game. Season { $season } can still be read, but not resumed.
season-start = Start season { $season }
season-begun = Season { $season } has begun.
webhook-label = Webhook
webhook-title = Post results to a chat
# $format is Discord, Slack or JSON.
webhook-on = Results are posted as { $format } messages.
webhook-off = Paste a webhook’s URL, and each result is posted there.
webhook-secret = Only owners can see the URL.
webhook-url = Webhook URL
webhook-format = Webhook format
webhook-save = Save
webhook-stop = Stop posting
webhook-stopped = Results are no longer posted.

## Members. "They" is one person.

roll-title = Members
roll-about = Whoever has been here is a member. Owners run the club, and cannot be removed or barred.
roll-one-owner = There is always at least one.
roll-is-owner = owner
roll-is-barred = barred
roll-here = here
roll-not-here = not here
# For a screen reader. $action is a button's words.
roll-action = { $action }: { $name }
roll-promote = Make owner
roll-promote-ask = Make { $name } an owner?
roll-promote-text = They can then do all that you can, which includes dropping you and deleting the club.
roll-demote = Drop as owner
roll-step-down = Step down
roll-step-down-ask = Stop being an owner?
roll-step-down-text = You stay a member. Only another owner can make you one again.
roll-bar = Bar
roll-bar-ask = Bar { $name }?
roll-bar-text = They cannot enter, or see the standings, until an owner lets them back in.
roll-readmit = Let back in

## Past events

past-title = Past events
past-none = No past events
past-about = Each arena, round robin and knockout is listed here once it has ended.
past-won-by = { $date } · won by { $names }

## Ratings

rated-table = Club standings
rated-player = Player
rated-rating = Rating
# The last five results.
rated-form = Form
rated-provisional = provisional
rated-provisional-tip = Provisional
# $mark is a question mark.
rated-key = { $mark } marks a provisional rating, from fewer than 5 matches. A rating starts at 0, and moves most when a result is a surprise. Form is the last 5 results, newest last. Pick a player to see their season.
rated-none = No rated matches of { $game } in season { $season }
rated-about = Every match between people in this club is rated, in events too. One that has a bot, or is abandoned, is not.
rated-see = See { $game }
rated-changes = Rating changes
rated-back = Back
rated-at = Rating { $rating }
rated-at-provisional = Rating { $rating }, provisional
rated-head-to-head = Head to head
rated-against = Against
rated-stranger = Someone else
rated-curve =
    { $count ->
        [one] From { $start } to { $end } in 1 match.
       *[other] From { $start } to { $end } in { $count } matches. Highest { $highest }, lowest { $lowest }.
    }
