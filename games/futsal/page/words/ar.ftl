futsal-title = كرة الصالات
futsal-blurb = مرّر وسدّد واستعن بالجدران. من لاعب إلى ستة في كل فريق.
futsal-invitation = العب معي كرة الصالات
futsal-team-size = لاعبو كل فريق
futsal-goals = أهداف الفوز
futsal-minutes = الدقائق
futsal-kick = اركل
futsal-how-keys = اركض بالمفاتيح { $run }، واركل بمفتاح { $kick }. على الهاتف، استخدم العصا وزر الكرة.
futsal-how-ball = تنطلق الكرة مبتعدة عنك في خط مستقيم، فقف خلفها. أبقِ زر الركل مضغوطًا لتسدد فور وصولك إليها.
futsal-how-walls = الجدران توقف الكرة ولا توقفك.
futsal-how-level = إن انتهى الوقت بالتعادل، حسم الهدف التالي المباراة.

futsal-score = لوحة النقاط
futsal-you = أنت
futsal-golden = هدف ذهبي
futsal-golden-news = الهدف الذهبي: من يسجل يفز
futsal-target =
    { $goals ->
        [one] الفوز بأول هدف
        [two] الفوز بهدفين
        [few] الفوز بـ{ $goals } أهداف
        [many] الفوز بـ{ $goals } هدفًا
       *[other] الفوز بـ{ $goals } هدف
    }
futsal-shoot-left = هجومك نحو اليسار
futsal-shoot-right = هجومك نحو اليمين
futsal-keys = للركض { $run }، وللركل { $kick }
futsal-your-kick-off = ركلة البداية لكم
futsal-kick-off = يبدأ { $team }
futsal-goal = هدف!
futsal-scorer = بتوقيع { $name }
futsal-own-goal = هدف عكسي من { $name }
futsal-replay = الإعادة
