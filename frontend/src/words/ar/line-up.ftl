teams-fill-all = ملء كل المقاعد
teams-undrawn = يُوزَّعون على الفرق بالقرعة عند البدء
teams-button-own = فريقك
teams-label-own = فريقك: { $team }
teams-button-join = انضم
teams-label-join = انضم إلى { $team }
teams-button-full = مكتمل
teams-label-full = مكتمل: { $team }
teams-free =
    { $count ->
        [one] مكان شاغر
        [two] مكانان شاغران
        [few] { $count } أماكن شاغرة
        [many] { $count } مكانًا شاغرًا
       *[other] { $count } مكان شاغر
    }
teams-last-seat = يمكنه أخذ المقعد الشاغر
teams-shared-seats = يمكنه أخذ { $count } من المقاعد الشاغرة

teams-shuffle = خلط
teams-balance = موازنة حسب التصنيف
teams-ratings-failed = تعذّرت قراءة التصنيفات. { $reason }
teams-unrated = ليس لأي من هؤلاء اللاعبين تصنيف في هذه اللعبة بعد.
teams-balanced = وُوزنت الفرق حسب التصنيف.
teams-move = نقل
teams-move-who = نقل { $name }
teams-swap-note = في الفريق المكتمل يجري التبديل مع أحد لاعبيه.
teams-swap = تبديل مع { $name }
teams-move-to = إلى { $team }
