result-label = النتيجة
result-over = انتهت المباراة
result-scores = النقاط
result-you = أنت
result-more =
    { $count ->
        [one] وواحد آخر
        [two] واثنان آخران
        [few] و{ $count } آخرون
        [many] و{ $count } آخرون
       *[other] و{ $count } آخرون
    }
result-more-shared =
    { $count ->
        [one] ومقعد مشترك آخر
        [two] ومقعدان مشتركان آخران
        [few] و{ $count } مقاعد مشتركة أخرى
        [many] و{ $count } مقعدًا مشتركًا آخر
       *[other] و{ $count } مقعد مشترك آخر
    }
result-tally = الانتصارات حتى الآن:
result-next = الدور التالي: { $names }
result-replay = مشاهدة الإعادة
result-rematch = مباراة أخرى
result-next-match = المباراة التالية
result-lobby = الردهة
