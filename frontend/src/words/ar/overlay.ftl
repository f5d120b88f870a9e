preset-baseline = أساسي
preset-default = مستقر
preset-responsive = سريع
preset-custom = مخصص

flag-title-clock_sync = مزامنة الساعة
flag-about-clock_sync = تضبط ساعتك على أسرع استجابة حديثة، فلا تؤخرها الحزم البطيئة.
flag-title-adaptive_buffer = تخزين متكيف
flag-about-adaptive_buffer = يؤخر الصورة بقدر ما يحتاج اتصالك فقط، لا 100 مللي ثانية دائمًا.
flag-title-prediction = التنبؤ
flag-about-prediction = يحركك لحظة ضغط المفتاح، دون انتظار الخادم.
flag-title-lag_compensation = تعويض التأخر
flag-about-lag_compensation = يحتسب لمسة جاءت في وقتها على شاشتك، وإن وصلت إلى الخادم متأخرة.
flag-title-ball_snap = قفزة الكرة
flag-about-ball_snap = تنقل الكرة فورًا إلى مكانها الحقيقي بعد لمسة الخصم، بدل تحريكها تدريجيًا.
flags-none = كل الخيارات معطلة

overlay-region = لوحة التشخيص
overlay-presets = إعدادات جاهزة
overlay-rings = حلقات عند مواقع الخادم
overlay-add = أضف إلى اتصالي، في كل اتجاه
overlay-added-delayMs = التأخير المضاف
overlay-added-jitterMs = التذبذب المضاف
overlay-added-lossPct = الفقد المضاف
overlay-smoothing = التنعيم
smoothing-none = بلا
smoothing-extrapolate = استقراء
smoothing-buffered = تخزين
smoothing-timeline = خط زمني

figure-input-delay = تأخر الإدخال
figure-before = كان { $value }

figure-dry = وقت النفاد
figure-corrections = التصحيحات
figure-fps = إطار/ث
figure-ping = الاستجابة
figure-delay = التأخير
figure-jitter = التذبذب
figure-loss = الفقد
figure-transport = النقل
figure-buffer = التخزين
figure-down = التنزيل
figure-up = الرفع
figure-step = معدل الخطوة
figure-jank = التقطع

figure-unit-ms = { $value } م.ث
figure-unit-px = { $value } بكسل
figure-unit-percent = { $value }%
figure-unit-rate = { $value } ب/ث

histogram-title = البكسلات المقطوعة في كل إطار من المشي. عدد الإطارات: { $frames }
histogram-caption = بكسل لكل إطار · تقطع { $percent }%
histogram-empty = تحرك ليمتلئ
