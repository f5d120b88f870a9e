outcome-abandoned = أُلغيت المباراة
outcome-draw = تعادل
outcome-nobody = لا فائز
outcome-own-team = فاز فريقك!
outcome-team = فاز { $team }
outcome-own = الفوز لك!
outcome-own-shared = لك نصيب من الفوز!
outcome-winners = فوز { $names }
outcome-others = { $count ->
    [one] لاعب آخر
    [two] لاعبَين آخرَين
    [few] { $count } لاعبين آخرين
    [many] { $count } لاعبًا آخر
   *[other] { $count } لاعب آخر
}


outcome-exit-resigned = انسحاب { $names }
outcome-exit-left = مغادرة { $names }
outcome-exit-removed = تم إبعاد { $names }
outcome-exit-absent = غياب { $names }
outcome-forfeited = خسارة { $names } بالغياب
outcome-by-resignation = بالانسحاب
outcome-by-forfeit = بالغياب
outcome-stopped = توقفت مبكرًا بلا فائز
outcome-withheld = الفوز لمن يبقى ويلعب النصف على الأقل ولا يُبعد أحدًا


played-last = { $name }: { $percent }% من اللعب
played-earlier = قبل ذلك { $name }: { $percent }%
played-stand-in = البديل أو الساعة: { $percent }%


verdict-won = فوز
verdict-lost = خسارة
verdict-drawn = تعادل
verdict-abandoned = ملغاة
verdict-team-won = فوز الفريق
verdict-no-winner = بلا فائز
