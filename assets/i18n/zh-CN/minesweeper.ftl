# A model-made translation of ../en/minesweeper.ftl.

app-name = 扫雷
default-name = 玩家
language-name = 简体中文
sentence-gap = { "" }
list-comma = 、

level-beginner = 初级
level-intermediate = 中级
level-expert = 高级
board-custom = { $rows } × { $cols }，{ $mines }颗雷
table-no-guess = { $board }，无猜
table-fair = { $board }，公平
table-graded = { $board }，无猜：{ $grade }
table-strict = { $table }，严格
technique-one-number = 单个数字
technique-two-numbers = 两个数字
technique-three-or-more = 三个及以上
technique-counting = 数雷
exact-time = { $clock }.{ $thousandths }
time-paused = { $time }（有暂停）
paused-mark = （有暂停）
paused-explained = 这局游戏中途停过计时。
date = { $year }年{ $month }月{ $day }日
percent = { $whole }.{ $tenth }%
percent-whole = { $whole }%
percent-tiny = 0.1%以下
percent-huge = 99.9%以上
cell-name = 第{ $row }行，第{ $col }列：{ $shows }
cell-covered = 未翻开
cell-flag = 旗子
cell-question = 问号
cell-empty = 空白
cell-mine = 地雷
cell-exploded = 踩中的地雷
cell-wrong-flag = 插错的旗子
start-at = 请从第{ $row }行第{ $col }列开始。
practice-known-board = 不计排名：盘面可能事先已知。
practice-win-by-flags = 不计排名：已开启插旗获胜。
practice-undo = 不计排名：撤销过操作。
practice-first-click = 不计入排名：第一次点击就获胜了。

error = 错误：{ $message }
spec-rows = 行数必须在1到{ $most }之间。
spec-cols = 列数必须在1到{ $most }之间。
spec-single-cell = 盘面至少需要2格：一颗雷和一个安全格。
spec-mines = 这个大小的盘面，雷数必须在1到{ $most }之间。
name-length = 名字须为1到{ $most }个字符。
not-a-number = “{ $text }”不是整数。
futile-already-open = 这一格已经翻开了。
futile-protected = 这一格有标记，清除标记后才能翻开。
futile-not-open = 只能双击已翻开的格子。
futile-flags-differ = 这个“{ $number }”周围有{ $flags }面旗，无法双击。
futile-nothing-to-open = 这一格周围没有可翻开的格子。
refusal-over = 本局已结束。
refusal-nothing-to-undo = 没有可撤销的操作。
refusal-nothing-to-redo = 没有可重做的操作。
refusal-not-now = 现在无法这样操作。

in-file = { $file }：{ $fault }
cannot-read = 无法读取 { $file }：{ $cause }。
file-too-large = 文件超过了 { $most } MiB 的上限
file-missing = 文件不存在
disk-full = 磁盘已满
not-permitted = 它是只读的，或没有权限
not-a-folder = 本应是文件夹的位置上是一个文件
is-a-folder = 这是文件夹，不是文件
folder-missing = 所在的文件夹不存在
bad-file-name = 名称过长或不被允许
system-reports = 系统报告“{ $words }”
terminal-failed = 输入或输出失败：{ $cause }。
text-at = 第{ $line }行第{ $column }列：{ $fault }
text-empty = 其中没有任何一行。
text-stray = “{ $found }”不是有效的格子。可用的字符：{ $allowed }
text-ragged = 这一行有{ $cells }格，应为{ $expected }格。
text-row-number = 此处应为第{ $expected }行，却是第{ $found }行。请粘贴一个完整的盘面。
text-second-start = 出现了第二个 S。一个文件只含一个盘面，最多一个起始格。
store-no-directory = 无法保存：没有数据目录。请用 --data-dir 指定。
store-write = 无法保存到 { $file }：{ $cause }。你可以继续玩，稍后会再次尝试保存。
store-newer = { $file } 来自更新版本的扫雷。该文件保持原样，当前版本无法读取或写入。
store-busy = 存档文件正在使用中。
unknown-at = { $file } 第 { $line } 行：此版本不认识“{ $name }”。
store-unknown = { $unknown }该文件保持原样。
notice-unknown = { $unknown }该项保留在文件中，其余内容照常使用。
store-replay = 这个回放损坏严重，无法显示，文件保持原样：{ $file }
notice-damaged = { $file } 已损坏。现已使用能读出的部分，原样副本保存为 { $copy }。
notice-unmended = { $file } 已损坏，且该位置无法写入，因此无法修复。现已使用能读出的部分。
notice-vanished = { $dir } 中的文件消失了。最佳时间、设置和本局会重新保存；以前的对局和回放可能已丢失。
notice-saving-again = 保存已恢复正常，所有数据均已存好。

help-window = 扫雷（窗口版）
help-cli = 扫雷（终端版）
help-play = 玩一局
help-scores = 显示最佳成绩
help-data-dir = 设置、成绩和对局的保存位置
help-lang = 语言：en、de、es、fr、ja 或 zh-CN
help-level = 标准盘面
help-rows = 自定义盘面的行数，1到1000
help-cols = 自定义盘面的列数，1到1000
help-mines = 自定义盘面的雷数，至少比格数少1
help-board = 盘面文件：X 为雷，. 为安全格，S 为起始格
help-seed = 用这个数布雷：种子和起始格相同，盘面就相同
help-first-click = 首次点击是翻开一片区域，还是仅保证安全
help-name = 记录胜局所用的名字
help-resume = 继续最近未完成的一局
help-json = 输出 JSON

console-title = { $board }。输入 h 获取提示，输入 ? 查看帮助。
console-status = 剩余雷数：{ $left }   旗子：{ $flags }/{ $mines }   时间：{ $time }
console-prompt = 行 列 操作（0 翻开，1 标记，2 双击），u 撤销，n 新游戏，q 退出
console-help =
    翻开所有不是雷的格子。数字表示与该格相邻的雷数。
      3 5     翻开第3行第5列的格子
      3 5 1   标记该格：旗子、问号、无标记
      3 5 2   双击：数字周围的旗插齐后，翻开其余相邻格
      h       提示：先说在哪里，再说哪一格，最后说为什么
      u, r    撤销、重做
      n       新游戏
      c       可能需要猜的新游戏
      m fair  以其他模式开始新游戏；只输入 m 可列出所有模式
      s       开启或关闭严格规则，并开始新游戏
      t       重玩此盘面
      b       找回被新游戏替换的那一局
      l de    切换语言；只输入 l 可列出所有语言
      q       退出；用 play --resume 可从这里继续
console-won = 你赢了，用时{ $time }。
console-won-placed = 你赢了，用时{ $time }。{ $place ->
        [1] 这是此盘面的最佳成绩。
       *[other] 位列排行榜第{ $place }名。
    }
console-won-practice = 你赢了，用时{ $time }。{ $reason }
console-lost = 你输了，用时{ $time }。
console-unsaved = 有对局或成绩尚未保存，退出可能会丢失。请腾出磁盘空间，或再次输入 q 退出。
console-unsaved-lost = 退出前未能保存对局或成绩。
line-unknown = “{ $text }”不是命令。输入 ? 查看帮助。
line-too-short = 请输入行和列，例如 1 2。
line-too-long = 输入太多了。请输入行、列和最多一个操作。
line-row = 行号必须在1到{ $most }之间。
line-col = 列号必须在1到{ $most }之间。
line-action = 操作必须是 0（翻开）、1（标记）或 2（双击）。
line-language = 请输入 l 和以下其中一项：{ $languages }
line-mode = 请输入 m 和以下之一：classic, fair, no-guess, easy, medium, hard, evil
nothing-to-resume = 没有未完成的对局可继续。
nothing-to-bring-back = 没有可找回的对局。
scores-empty = 还没有胜局

no-window = 无法打开窗口。游戏需要支持 OpenGL 的显示环境（{ $cause }）。要在终端里玩，请运行：minesweeper-cli play
no-display = 没有可用的显示环境，或它拒绝创建窗口
level = 难度
level-custom = 自定义
level-custom-ask = 自定义…
presets = 预设
scores = 排行榜
menu = 菜单
new-game = 新游戏
play-again = 再来一局
try-again = 重玩此盘面
bring-back = 找回上一局
unfinished = 未完成的对局
unfinished-ask = 未完成的对局…
unfinished-detail = 会保留最近的对局，以及步数最多的 { $count } 局。
unfinished-none = 没有未完成的对局
unfinished-none-detail = 中途换掉的对局会留在这里。
unfinished-daily = 每日挑战：{ $board }
unfinished-cleared = 已完成 { $percent }
unfinished-taken = 这局已被另一个窗口或终端接手。
undo = 撤销
redo = 重做
pause = 暂停
resume = 继续
settings = 设置
how-to-play = 玩法
quit = 退出
close = 关闭
details = 详情
ok = 确定
minefield = 雷区
mines-left = 剩余雷数：{ $count }
time-is = 时间：{ $time }
practice = 练习
paused = 已暂停
paused-detail = 点击或按 P 继续

ready-newcomer = 点击任意格子开始，也可用方向键。右键给雷插旗。
ready-no-guess = 从任意一格开始。这个盘面只靠推理就能完成，无需猜测。
playing-newcomer = 数字表示周围八格中的雷数。请翻开所有不是雷的格子。
ready-start-cell = 请从绿色靶心开始。
ready-no-start = 这个盘面没有起始格，第一次点击也可能踩雷。
won = 你赢了
won-first = 你赢了，创下首个纪录
won-best = 新纪录，快了{ $margin }
won-placed = 你赢了：排行榜第{ $place }名
won-unsaved = 这次成绩暂时未能保存。
see-score = 查看成绩
lost = 你踩到雷了
warn-damaged = 有存档文件损坏
warn-damaged-detail = 现已使用能读出的部分，原文件已保留。
warn-vanished = 保存的文件消失了
warn-vanished-detail = 最佳时间和设置会重新保存。
warn-newer = 有存档文件来自更新的版本
warn-unknown = 存档文件中有未知内容
warn-unknown-detail = 该内容保持原样，其余内容照常使用。
warn-read = 有存档文件无法读取
warn-left-alone = 该文件保持原样，无法向其保存内容。
warn-save = 无法保存
warn-save-detail = 你可以继续玩，每走一步都会再次尝试保存。
saved-data = 存档数据
unsaved = 尚未保存
unsaved-detail = 有对局或成绩尚未保存，现在退出可能会丢失。如果磁盘已满或只读，请先解决：游戏会继续尝试，全部保存后自动关闭。
unsaved-stay = 留下
unsaved-quit = 不保存并退出

custom-board = 自定义盘面
rows = 行数
columns = 列数
mines = 雷数
density = 地雷占全部格子的{ $percent }。
start-game = 开始游戏
settings-rules = 规则
settings-you = 偏好
first-click = 首次点击
first-click-area = 翻开一片
first-click-safe = 仅保证安全
question-marks = 问号标记
question-marks-detail = 再次标记旗子会将其变成问号。
win-by-flags = 插旗获胜
win-by-flags-detail = 给所有雷插上旗也算获胜。这类对局算作练习。
rules-next-game = 这些规则从下一局开始生效。
player-name = 玩家名字
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
theme-classic = 经典
theme-high-contrast = 高对比度
language = 语言
language-system = 跟随系统
scale = 界面缩放
settings-input = 鼠标与触控
swapped-buttons = 交换鼠标左右键
swapped-buttons-detail = 在盘面上，右键翻开，左键插旗。
flag-toggle = 翻开/插旗切换按钮
flag-toggle-detail = 用按钮把点按切换为插旗。触摸屏上始终显示。
left-click-chords = 左键代替双击
left-click-chords-detail = 点击旗已插齐的数字，即可翻开它周围的格子。
reduced-motion = 减少动画
reduced-motion-system = 跟随系统
reduced-motion-on = 开
reduced-motion-off = 关

board = 盘面
scores-empty-detail = 此盘面最快的十个成绩会记录在这里。
clear-ask = 清空榜单…
clear-question = 要删除“{ $board }”的所有成绩吗？此操作无法撤销。
clear-keep = 保留成绩
clear-confirm = 全部删除

lesson-open = 翻开所有不是雷的格子
lesson-open-detail = 点击格子即可翻开，第一格总是安全的。数字表示周围八格中的雷数。
lesson-flag = 给找到的雷插旗
lesson-flag-detail = 这些“1”都只挨着一个未翻开的格子，所以那一格是雷。右键点击即可插旗。插了旗的格子不能翻开。
lesson-chord = 用双击加快速度
lesson-chord-detail = 数字周围的旗插齐后，点击它即可翻开其余相邻格。按中键或同时按左右键效果相同。
keys = 按键
key-move = 移动光标
key-arrows = 方向键
key-open = 翻开
key-space = 空格或回车
key-mark = 插旗
key-chord = 双击
key-ctrl = Ctrl
key-shift = Shift
key-zoom = 放大和缩小
key-pan = 移动大盘面
key-neighbours = 朗读相邻格
key-status = 朗读状态
key-hint-back = 提示的上一步

the-ticked-cell = 打勾的格子
the-outlined-cell = 框出的格子
the-cell-at = 第{ $row }行第{ $col }列的格子
the-ringed = 圈出的“{ $digit }”
one-ringed = 圈出的一个“{ $digit }”
the-other-ringed = 圈出的另一个“{ $digit }”
the-twice-ringed = 双圈中的“{ $digit }”
the-number-at = { $place }处的“{ $digit }”
the-ringed-numbers = 圈出的各个数字
the-numbers-at = { $places }的数字
the-amber-cells = { $count ->
        [2] 两个黄色格子
       *[other] 黄色格子
    }
the-dotted-cells = 带圆点的格子
the-mine-cells = 标出的格子
list-and = { $list }和{ $last }
if-mine = 假如它是雷
if-safe = 假如它是安全的
list-and-more = { $list }及另外{ $count }格
title-and-body = { $title }。{ $body }
hint-some-safe = 有一格是安全的
hint-some-wrong-flag = 有一面旗插错了
hint-frame = 看看框内。
hint-region = 看看{ $region ->
        [top-left] 左上方
        [top] 上方
        [top-right] 右上方
        [left] 左侧
        [right] 右侧
        [bottom-left] 左下方
        [bottom] 下方
        [bottom-right] 右下方
       *[middle] 中间
    }。
hint-safe = { $cell }是安全的
hint-wrong-flag = { $cell }插了旗，但其实是安全的
hint-mine = 为什么那一格是雷
hint-pattern = { $title }（{ $name }定式）
hint-first-mines = 先找出{ $count }颗雷
hint-next-mines = 再找出{ $count }颗雷
hint-guess = 没有必定安全的格子
hint-guess-detail = 只能猜了。最安全的是{ $cell }，风险为{ $risk }。
hint-coin = 这个二选一无法推出，不如现在就猜
hint-coin-detail = 翻开{ $cell }。这个风险迟早要冒，而翻出的数字可能有帮助。
hint-owed = 现在翻开{ $cell }，风险为{ $risk }。它要么安全，要么属于无法推出的二选一。
hint-endgame = 翻开{ $cell }，风险为{ $risk }。之后按最优走法，胜率为{ $chance }，没有更好的格子。
hint-pocket = 翻开{ $cell }，风险为{ $risk }。这片区域不会再有别的线索，按最优走法扫清它的概率为{ $chance }。
hint-prospects = 翻开{ $cell }，风险为{ $risk }。它不是最安全的，但后续前景最好。
hint-estimate = 没有找到安全的格子
hint-estimate-detail = 局面太复杂，无法精确求解。最安全的似乎是{ $cell }，估计风险为{ $risk }。
hint-first-click = 首次点击总是安全的。
console-hint-more = 输入 h 查看更多。
hint-thinking = 思考中…
why-filled = { $number }周围只有{ $count }个未翻开的格子，所以{ $mines }是雷。
why-all-filled = { $numbers }周围未翻开的格数都正好等于数字本身，所以{ $mines }是雷。
why-satisfied = { $number }周围{ $count ->
        [0] 没有雷，所以它的所有
       *[other] 已有{ $count }颗雷，所以它的其余
    }相邻格都是安全的。
why-subset = { $number }还差{ $need }颗雷，只可能在{ $cells }中。
why-subset-clears = { $number }也挨着这些格子，所以它周围不会再有别的雷。
why-overflow = { $number }还差{ $need }颗雷，而别处只有{ $outside }格可放，所以{ $cells }中必有{ $room }颗。
why-overflow-clears = 这样{ $number }的雷就够了，所以它的其余相邻格都是安全的。
why-limited = { $number }还差{ $need }颗雷，而{ $other }只允许{ $cells }中有{ $room }颗。
why-limited-finds = 所以{ $mines }是雷。
why-chain = { $supposing }，根据{ $numbers }，{ $mines }必定是雷，而{ $clear }不可能是雷。
why-chain-clear = { $supposing }，根据{ $numbers }，{ $clear }就不可能是雷。
why-chain-mines = { $supposing }，根据{ $numbers }，{ $mines }就必定是雷。
why-chain-too-many = 这样{ $number }周围的雷就太多了。
why-chain-too-few = 这样{ $number }周围的雷就不够了。
why-cases = { $supposing }，无论在{ $cells }中怎样布雷，都无法完全满足{ $numbers }。
why-all-found = { $count }颗雷已全部找到，所以其余格子都是安全的。
why-left = 还剩{ $left }颗雷没找到。
why-count-used-up = 要满足{ $numbers }，剩下的雷必须全在{ $cells }中，所以其他格子都没有雷。
why-count-fails = 假如它是雷，无论在{ $cells }中怎样布雷，都无法既满足{ $numbers }，又正好凑成{ $left }颗。
why-count-mine = 假如它是安全的，无论在其他格子中怎样布雷，都无法既满足数字，又正好凑成{ $left }颗。
hint = 提示
hint-which = 哪一格？
hint-why = 为什么？
hint-next = 下一步
hint-back = 上一步
hint-step = 第 { $number } 步，共 { $count } 步
hint-done = 明白了
practice-hint = 不计排名：使用过提示。
practice-odds = 不计排名：显示过概率。
makes-practice = 本局将算作练习，不计排名。
ask-hint = 要看提示吗？
ask-odds = 要显示概率吗？
ask-undo = 要撤销这一步吗？
ask-retry = 重玩此盘面吗？
ask-cost = 本局将变为练习，连胜中断。再按一次同一按键即确认。
ask-cost-daily = 这个棋盘将不计入每日连胜。再按一次同一按键即确认。
ask-show = 显示
ask-play-on = 不用，继续

show-odds = 显示概率
hide-odds = 隐藏概率
odds-exact = 有雷的概率（%）
odds-estimated = 估计值：局面太复杂，无法精确求解
odds-elsewhere = 未标数值的格子均为{ $risk }。
cell-odds = { $name }，风险{ $risk }
cell-at-cut = { $name }，位于可见范围边缘
cell-safe = { $name }，安全
no-layout-numbers = 没有任何布雷方式能满足这些位置（行，列）的数字：{ $places }。
no-layout-total = 没有总雷数为{ $mines }的布雷方式：此局面可有{ $fewest }到{ $most }颗雷。
no-layout-exactly = 没有总雷数为{ $mines }的布雷方式：此局面恰有{ $count }颗雷。
no-layout-gap = 没有总雷数为{ $mines }的布雷方式。这些数字允许{ $fewest }或{ $most }颗雷，但两者之间的总数并非都可行。
solve-legend = 有雷的概率（%）：S 为安全，X 为雷，[n] 为已翻开的格子。
solve-finished = 所有安全格都已翻开。

no-guess = 无猜
mode = 模式
mode-classic = 经典
mode-classic-detail = 有时不得不猜。
mode-fair = 公平
mode-fair-detail = 不得不猜时，绝不会踩雷。
mode-no-guess-detail = 仅靠推理即可完成。
mode-graded = 无猜 · { $grade }
grade = 难度
grade-any = 不限
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
grade-evil = 地狱
ready-easy = 从任意一格开始。每次只看一个数字即可完成。
ready-medium = 从任意一格开始。无需猜，但需要结合两个数字。
ready-hard = 从任意一格开始。无需猜，但有一两处只看两个数字是不够的。
ready-evil = 从任意一格开始。无需猜，但有多处只看两个数字是不够的。
ready-fair = 从任意一格开始。不得不猜时，一定安全。
strict = 严格
strict-detail = 不必要的猜测必定踩雷。
strict-not-classic = 严格规则仅用于公平和无猜模式。
too-large-to-judge = 公平和严格规则最多支持{ $most }格的盘面。
ruling-forced = 只能猜
ruling-forced-detail = 这一步不会踩雷。本局第{ $count }次。
ruling-unjudged = 这一步难以判定，因此不作惩罚。
ruling-needless = 严格规则下，不必要的猜测必定踩雷。
ruling-unforgiven = 这一步无法豁免：没有找到使它安全的布局。
forced-anywhere = 现在只能猜
forced-anywhere-detail = 翻开任意一个不确定是雷的格子，都会是安全的。
forced-unknown = 没有找到安全格
forced-unknown-detail = 此局面难以判定，猜测会尽量得到豁免。
forced-only = 只有{ $cells }处只能猜。
forced-nowhere = 现在不必猜。
dealing = 正在生成无猜盘面…
cancel = 取消
no-board = 没有找到无猜盘面
no-board-detail = 雷这么多，可能不存在无猜盘面。
deal-again = 重试
deal-classic = 玩经典模式
no-grade = 没有找到“{ $grade }”难度的盘面
no-grade-detail = 找到的最接近的难度是“{ $nearest }”。
deal-nearest = 玩“{ $nearest }”
console-no-grade = 没有找到“{ $grade }”难度的盘面。输入 m { $nearest } 改用最接近的难度，或翻开一格重试。
generate-no-grade = 没有找到“{ $grade }”难度的盘面。最接近的是 --grade { $nearest }。
console-no-board = 没有找到无猜盘面；雷这么多，可能并不存在。翻开一格可重试，或输入 c 玩经典模式。
generate-no-board = 没有找到无猜盘面。请减少雷数，或换一个起始格。
lost-safe-move = 其实打勾的格子可以安全翻开。
console-safe-move = 当时有安全的一步可走。
start-off-board = 起始格必须写成 ROW,COL（行,列），范围从 1,1 到 { $rows },{ $cols }。
help-no-guess = 生成仅凭推理就能扫完的盘面
help-grade = 生成此难度的无猜盘面
help-fair = 不得不猜时绝不会踩雷
help-strict = 不必要的猜测必定踩雷；非无猜盘面时同时启用 --fair
help-generate = 输出盘面
help-solve = 给出局面的概率和该走的一步
help-start = 最先翻开的格子，默认为中心
help-count = 要输出的盘面数量
help-positions = 局面：* 未翻开，F 旗子，? 问号，数字或 . 已翻开；- 表示标准输入
help-total = 整个盘面的雷数

unsound = 这不是有效的 { $format } 文件：{ $place }，{ $fault }。
unreadable-here = 无法读取此 { $format } 文件：{ $place }，{ $fault }。
place-byte = 在第{ $number }字节处
place-line = 在第{ $number }行
place-event = 在第{ $number }个事件处
cause-cut-off = 内容被截断
cause-foreign = 文件已损坏，或是其他类型的文件
cause-newer = 文件版本过新，当前版本无法读取
cause-unknown = 此版本不认识“{ $name }”
cause-mine-off-board = 有一颗雷在盘面之外
cause-mine-twice = 有一颗雷被重复列出
cause-other-rules = 对局使用了本游戏没有的规则
cause-too-many-events = 超过了{ $most }个事件的上限
cause-too-many-opened = 反复撤销和重做使翻开的格子超过了 { $most } 个的上限
no-board-in-it = 其中没有盘面。
unknown-format = 游戏无法读取这种文件。支持的格式：{ $formats }
file-empty = 文件是空的。
file-other-kind = 这不是录像或盘面，而是 { $kind } 文件。
file-other-ron = 这不是本游戏的录像。设置文件和其他程序的文件也以 .ron 结尾。
cannot-write = 无法写入 { $file }：{ $cause }。
cannot-write-format = 要写入的文件必须以 .ron、.evf、.mbf 或 .txt 结尾。
unwritable = 无法写成 { $format } 格式：{ $reason }。
unwritable-no-moves = 这一局还没有任何操作
unwritable-too-large = 该格式最多支持255行、255列
unwritable-too-long = 对局太长，超出了该格式的限制
unwritable-undo = 这一局使用了撤销
unwritable-win-by-flags = 这一局是靠插旗获胜的
unwritable-question-mark = 有问号阻止了一片区域的翻开
code-none = 这不是盘面代码。代码以 MS- 开头。
code-mistyped = 代码有误或不完整。
code-newer = 这个代码来自更新版本的扫雷。
help-code = 在窗口中复制的盘面代码
help-history = 列出已结束的对局
help-review = 评判录像中的每一步
help-convert = 把录像或盘面转换为其他格式
help-csv = 输出 CSV
help-replay = 录像（.ron .avf .rmv .evf .mvf .rawvf）或盘面（.mbf .abf 或文本）
help-to = 要写入的文件：.ron、.evf、.mbf 或 .txt

decimal-point = .
figure-bbbv = 3BV { $bbbv }
figure-speed = { $speed } 3BV/s
figure-efficiency = 效率 { $percent }
figure-forced = 被迫猜{ $count }次
figures-explained = 3BV 是逐格翻开、清空盘面所需的最少点击数。3BV/s 是每秒完成的 3BV，效率是每次点击完成的 3BV。
verdict-safe = 安全的一步
verdict-certain-mine = 那一格必定是雷
verdict-wrong-flag = 插错的旗导致踩雷
verdict-needless = 这里本来不用猜
verdict-forced = 只能猜
verdict-forced-fatal = 只能猜：没有安全的格子
verdict-coin = 死猜二选一：不是你的错
verdict-unknown = 太复杂，无法评判
result-won = 胜利
result-lost = 失败
result-unfinished = 未完成
result-forced = 因死猜失败
result-mistake = 因失误失败
result-practice = { $result }（练习）
review-safe-moves = { $moves }步中有{ $safe }步必定安全。
review-line = 第{ $row }行，第{ $col }列：{ $verdict }（风险{ $risk }）
history-empty = 还没有已结束的对局
seconds = { $seconds }秒
detail-risk = 这一步的风险为{ $risk }。
detail-safe-cells = 当时有{ $count }格必定安全。
detail-unavoidable = 这个二选一无论如何都推不出来。
detail-best = 这是最好的猜法。
detail-as-safe = 最佳猜法的风险与此相同。
detail-better = 最好的猜法已用黄框标出，风险为{ $risk }。
detail-better-at = 最好的猜法是第{ $row }行第{ $col }列，风险为{ $risk }。
detail-chances = 它的胜率为{ $best }，你这一步为{ $own }。
detail-owed = 那个二选一迟早要猜，翻出的数字还可能有帮助。

review = 复盘
review-title = 复盘 · { $game }
back = 返回
back-to-game = 返回游戏
export = 导出…
export-ron = 供本游戏使用的录像
export-evf = 供其他程序使用的录像
export-mbf = 仅盘面
no-file-dialog = 没有文件对话框
no-file-dialog-detail = 选择文件需要桌面门户（如 xdg-desktop-portal-gtk）或 zenity。请安装其中之一后重试。
not-exported = 未能导出
not-opened = 未能打开
open-file = 打开录像或盘面…
file-kinds = 录像和盘面
star = 永久保留此录像
show-why = 查看原因
try-from-here = 从这里重试
play = 播放
previous-move = 上一步
next-move = 下一步
next-mistake = 下一个失误
speed = 速度
timeline = 时间轴
move-of = 第{ $number }步，共{ $count }步，用时{ $time }
review-end = 对局结束
review-judging = 正在评判每一步…
legend-safe = 安全
legend-forced = 死猜
legend-needless = 不必要的猜
legend-mine = 地雷
legend-odds = 格上数值：风险（%）

puzzles = 训练
puzzles-of = 训练 · { $technique }
puzzles-next = 下一题
puzzles-own = 这个局面来自你的对局。
puzzles-flags = 题目自带的旗都插对了。
puzzles-cut = 虚线之外盘面仍在延续。
puzzles-part = 这是更大盘面的第{ $top }至{ $bottom }行、第{ $left }至{ $right }列。
puzzles-all-in-view = 剩下的雷都在可见范围内。
puzzles-rating = 你的等级分
puzzles-estimate = 题目难度按其证明评定，因此等级分是估计值。
puzzles-rated = { $technique }，难度约{ $rating }分。
puzzles-unrated = 你见过这道题，因此不计分。
puzzles-change = 你的等级分变化为{ $change }。
puzzles-sentence = { $words }。
puzzles-week = 本周 { $change }
puzzles-chart = 近期等级分：从{ $first }到{ $last }
puzzles-own-count = 来自你对局的{ $count }题
puzzles-none = 还没有来自你对局的题目
puzzles-again = 继续做计分题
puzzles-title = 训练 · { $number }/{ $count }
puzzles-ask = 翻开一个必定安全的格子
puzzles-show = 看答案
puzzles-right = 对了，这一格是安全的
puzzles-mine = 不对，这一格是雷
puzzles-risky = 不对，这一格的风险为{ $risk }
puzzles-done = { $count }题中你答对了{ $solved }题
puzzles-done-detail = 你在对局中错过的安全格会出现在这里，再次错过的会更快重现。

learn = 学习
progress = 战绩
loading = 加载中…
progress-empty-detail = 在此盘面完成一局，即可查看你的表现。
stat-games = 局数
stat-win-rate = 胜率
stat-streak = 连胜
stat-best-streak = 最长连胜
stat-best = 最佳用时
stat-median = 用时中位数
stat-practice = { $count }局练习只计入“局数”。
stat-forfeits = 有 { $count } 局被中途换掉或使用了帮助，计为未获胜。
losses = 败局
losses-forced = 死猜：{ $count }
losses-mistakes = 失误：{ $count }
plot-time = 每次获胜的秒数及趋势
plot-speed = 每次获胜的 3BV/s 及趋势
plot-point = 第{ $number }胜：{ $value }
latest-games = 对局（最新在前）
more-games = 显示更多
replays-kept = 最近{ $count }局、最佳成绩以及你加了星标的对局会保留录像。
watch = 复盘：{ $game }

daily = 每日挑战
daily-ask = 每日挑战…
daily-detail = { $date }。所有人的盘面都相同，而且无需猜测。只有第一次尝试计入成绩。
daily-unplayed = 还没玩过
daily-begun = 已开始，未完成
daily-won = 获胜，用时{ $time }
daily-won-helped = 借助帮助获胜，用时{ $time }
daily-lost = 失败，用时{ $time }
daily-streak = 连续{ $count }天
daily-play = 开始
daily-named = { $action }：{ $level }
share = 复制或粘贴盘面
share-ask = 复制或粘贴盘面…
share-this = 当前盘面
share-detail = 任何人粘贴此代码，都会得到相同的雷和相同的起始格。
share-unlaid = 首次点击时才会布雷，在此之前没有可复制的内容。
share-discloses = 代码会泄露雷的位置，所以本局将算作练习。
copy-code = 复制代码
code-copied = 已复制
share-other = 用代码开局
code = 代码

fit = 适应窗口
minimap = 盘面缩略图
tap-flags = 点按插旗
said-mine = 是雷。
said-opened = 翻开了{ $count }格。
said-marked = 现在是{ $shows }。剩余雷数：{ $left }。
said-undone = 已撤销一步。
said-neighbour = { $direction ->
        [up-left] 左上
        [up] 上
        [up-right] 右上
        [left] 左
        [right] 右
        [down-left] 左下
        [down] 下
       *[down-right] 右下
    }：{ $shows }。
said-status = 剩余雷数：{ $left }。已翻开安全格：{ $opened }个，共{ $safe }个。时间：{ $time }。

help-autoplay = 按提示自动玩多局，并输出胜率
help-games = 要玩的局数
help-autoplay-start = 最先翻开的格子；默认为角上或其附近，这在三个标准级别中胜率最高
help-threads = 同时进行的局数，默认每个核心一局
autoplay-score = { $games }局中获胜{ $wins }局：{ $rate }%（95%区间：{ $low }%至{ $high }%）
