volleyball-title = الكرة الطائرة
volleyball-blurb = هلامان أو أربعة، وكرة وشاطئ. لا تدعها تلمس رمالك.
volleyball-invitation = العب معي الكرة الطائرة
volleyball-team-size = لاعبو كل فريق
volleyball-points = نقاط الفوز
volleyball-win-by = فارق الفوز
volleyball-jump = اقفز
volleyball-how-keys = تحرك بالمفاتيح { $move }. اقفز بمفتاح { $jump }، وأطل الضغط لترتفع أكثر.
volleyball-how-phone = على الهاتف، إبهام للحركة وآخر للقفز.
volleyball-how-win = أسقط الكرة في الجهة الأخرى. لجهتك ثلاث لمسات.

volleyball-score = لوحة النقاط
volleyball-touches = اللمسات: { $touches } من { $most }
volleyball-you = أنت
volleyball-keys = للحركة { $move }، وللقفز { $jump }
volleyball-serve = إرسالك: اقفز نحو الكرة
volleyball-your-point = النقطة لك!
volleyball-point = نقطة لصالح { $name }
