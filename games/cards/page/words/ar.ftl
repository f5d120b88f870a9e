cards-title = الورق
cards-blurb = الثمانية المجنونة، من لاعبَين إلى ستة. كن أول من يفرغ يده.
cards-invitation = العب معي الورق
cards-target = نقاط الفوز
cards-how-match = طابق نوع الورقة العليا أو رقمها. الثمانية تُلعب على أي ورقة، وتختار بها النوع التالي.
cards-how-draw = أو اسحب ورقة، ثم العبها إن ناسبت، أو مرّر.
cards-how-score = أفرغ يدك لتكسب نقاط أيدي الآخرين: الثمانية 50، والصور 10، والآس 1، والباقي برقمه.
cards-how-keys = المس ورقة مرفوعة أو انقرها، أو اختر بالسهمين → ← واضغط Enter.

cards-corner =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
cards-card =
    { $rank ->
        [A] آس
        [J] ولد
        [Q] بنت
        [K] ملك
        [T] 10
       *[other] { $rank }
    } من { $suit ->
        [C] السباتي
        [D] الديناري
        [S] البستوني
       *[H] الكبة
    }
cards-suit-C = سباتي
cards-suit-D = ديناري
cards-suit-S = بستوني
cards-suit-H = كبة

cards-table-region = طاولة الورق
cards-at-table = على الطاولة
cards-your-hand = أوراقك
cards-hand-of = أوراق { $name }
cards-watching = أنت تشاهد
cards-progress = الجولة { $round } · حتى { $target }
cards-count =
    { $count ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
cards-points =
    { $count ->
        [one] { $count } نقطة
        [two] { $count } نقطة
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
cards-new = جديدة
cards-pass = مرّر
cards-draw = اسحب · { $count }
cards-draw-label = اسحب، { $count } في الكومة
cards-top = الورقة العليا: { $card }
cards-follow = النوع
cards-named = المطلوب
cards-name-suit = اختر نوعًا
cards-held = لديك { $count }
cards-cancel = إلغاء

cards-your-clock = ساعتك
cards-clock = ساعة { $name }
cards-dealt = وُزعت الأوراق
cards-played =
    { $by ->
        [you] لعبت { $card }
       *[other] نقلة { $name }: { $card }
    }
cards-played-eight =
    { $by ->
        [you] لعبت
       *[other] نقلة { $name }:
    } ثمانية، والمطلوب { $suit ->
        [C] السباتي
        [D] الديناري
        [S] البستوني
       *[H] الكبة
    }
cards-did-draw =
    { $by ->
        [you] سحبت ورقة
       *[other] نقلة { $name }: سحب ورقة
    }
cards-did-keep =
    { $by ->
        [you] سحبت ورقة ومرّرت
       *[other] نقلة { $name }: سحب ورقة ثم تمرير
    }
cards-did-pass =
    { $by ->
        [you] مرّرت، فلا ورق للسحب
       *[other] نقلة { $name }: تمرير، فلا ورق للسحب
    }
cards-went-out =
    { $by ->
        [you] أفرغت يدك وكسبت { $points }
       *[other] نفدت أوراق { $name }، والمكسب { $points }
    }
cards-had-lowest =
    { $by ->
        [you] أوراقك هي الأدنى، وكسبت { $points }
       *[other] أوراق { $name } هي الأدنى، والمكسب { $points }
    }
cards-top-is = الورقة العليا هي { $card }
cards-drawn = { $card }

cards-last-round = الجولة السابقة
cards-round = الجولة { $round }
cards-in-hand = في اليد
cards-total = المجموع
cards-you = أنت
cards-ok = حسنًا
