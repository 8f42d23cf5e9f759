# A model-made translation of ../en/minesweeper.ftl.

app-name = マインスイーパー
default-name = プレイヤー
language-name = 日本語
sentence-gap = { "" }
list-comma = 、

level-beginner = 初級
level-intermediate = 中級
level-expert = 上級
board-custom = { $rows } × { $cols }、地雷{ $mines }個
table-no-guess = { $board }、運ゲーなし
table-fair = { $board }、フェア
table-graded = { $board }、運ゲーなし：{ $grade }
table-strict = { $table }、厳格
technique-one-number = 数字1つ
technique-two-numbers = 数字2つ
technique-three-or-more = 数字3つ以上
technique-counting = 残り地雷数
exact-time = { $clock }.{ $thousandths }
time-paused = { $time }（一時停止あり）
paused-mark = （一時停止あり）
paused-explained = このゲームでは途中で時計が止まりました。
date = { $year }年{ $month }月{ $day }日
percent = { $whole }.{ $tenth }%
percent-whole = { $whole }%
percent-tiny = 0.1%未満
percent-huge = 99.9%超
cell-name = { $row }行、{ $col }列：{ $shows }
cell-covered = 未開放
cell-flag = 旗
cell-question = はてなマーク
cell-empty = 空白
cell-mine = 地雷
cell-exploded = 爆発した地雷
cell-wrong-flag = 間違った旗
start-at = { $row }行{ $col }列から始めてください。
practice-known-board = ランキング対象外：盤面を事前に知ることができました。
practice-win-by-flags = ランキング対象外：「旗でクリア」がオンです。
practice-undo = ランキング対象外：手を戻しました。
practice-first-click = ランキング対象外：最初のクリックでクリアしました。

error = エラー：{ $message }
spec-rows = 行数は1から{ $most }までです。
spec-cols = 列数は1から{ $most }までです。
spec-single-cell = 盤面には、地雷と安全なマスの最低2マスが必要です。
spec-mines = この大きさの盤面では、地雷の数は1から{ $most }までです。
name-length = 名前は1文字から{ $most }文字までです。
not-a-number = 「{ $text }」は整数ではありません。
futile-already-open = そのマスはすでに開いています。
futile-protected = そのマスには印があります。開くには印を外してください。
futile-not-open = まとめ開きは、開いたマスでのみできます。
futile-flags-differ = その「{ $number }」の周りの旗は{ $flags }本なので、まとめ開きはできません。
futile-nothing-to-open = そのマスの周りに開けるマスはありません。
refusal-over = このゲームは終了しています。
refusal-nothing-to-undo = 戻せる手はありません。
refusal-nothing-to-redo = やり直せる手はありません。
refusal-not-now = 今はその操作はできません。

in-file = { $file }：{ $fault }
cannot-read = { $file } を読み込めません：{ $cause }。
file-too-large = 上限の { $most } MiB を超えています
file-missing = ファイルが見つかりません
disk-full = ディスクがいっぱいです
not-permitted = 読み取り専用か、権限がありません
not-a-folder = フォルダーがあるべき場所にファイルがあります
is-a-folder = ファイルではなくフォルダーです
folder-missing = 保存先のフォルダーがありません
bad-file-name = 名前が長すぎるか、使えない名前です
system-reports = システムからの報告は「{ $words }」です
terminal-failed = 入出力に失敗しました：{ $cause }。
text-at = { $line }行目、{ $column }文字目：{ $fault }
text-empty = 行が1つもありません。
text-stray = 「{ $found }」はマスではありません。使える文字：{ $allowed }
text-ragged = この行は{ $expected }マスのはずですが、{ $cells }マスあります。
text-row-number = { $expected }行目のはずの位置に{ $found }行目があります。盤面を1つ丸ごと貼り付けてください。
text-second-start = 2つ目の S があります。1つのファイルに盤面は1つ、開始マスは1つまでです。
store-no-directory = 保存できません：データフォルダーがありません。--data-dir で指定してください。
store-write = { $file } に保存できません：{ $cause }。プレイは続けられます。保存はあとで再試行します。
store-newer = { $file } は新しいバージョンのマインスイーパーのものです。このバージョンでは読み込みも保存もできないため、そのまま残します。
store-busy = 保存ファイルは現在使用中です。
unknown-at = { $file } の { $line } 行目：このバージョンは「{ $name }」に対応していません。
store-unknown = { $unknown }ファイルはそのままにします。
notice-unknown = { $unknown }その項目はファイルに残し、ほかの内容を使います。
store-replay = このリプレイは破損がひどく表示できません。ファイルはそのまま残します：{ $file }
notice-damaged = { $file } が破損していました。読み込めた部分を使用し、元のファイルは { $copy } として残してあります。
notice-unmended = { $file } は破損していますが、その場所に保存できないため修復できません。読み込めた部分を使用しています。
notice-vanished = { $dir } からファイルが消えました。ベストタイム、設定、このゲームは保存し直します。以前のゲームやリプレイは失われた可能性があります。
notice-saving-again = 再び保存できるようになり、すべて保存されました。

help-window = マインスイーパー（ウィンドウ版）
help-cli = マインスイーパー（ターミナル版）
help-play = ゲームをプレイする
help-scores = ベストタイムを表示する
help-data-dir = 設定、記録、ゲームの保存先
help-lang = 言語：en、de、es、fr、ja、zh-CN のいずれか
help-level = 標準の盤面
help-rows = カスタム盤面の行数（1から1000）
help-cols = カスタム盤面の列数（1から1000）
help-mines = カスタム盤面の地雷の数（マスの数より1以上少ない数）
help-board = 盤面ファイル：X は地雷、. は安全なマス、S は開始マス
help-seed = この数をもとに地雷を配置する（シードと開始マスが同じなら同じ盤面）
help-first-click = 最初のクリックで一帯が開くか、安全なだけか
help-name = クリア記録に使う名前
help-resume = 中断した直近のゲームを再開する
help-json = JSON で出力する

console-title = { $board }。h でヒント、? でヘルプを表示します。
console-status = 残り地雷：{ $left }   旗：{ $flags }/{ $mines }   時間：{ $time }
console-prompt = 行 列 操作（0 開く、1 印、2 まとめ開き）、u 戻す、n 新規、q 終了
console-help =
    地雷のないマスをすべて開きましょう。数字は、そのマスに接する地雷の数です。
      3 5     3行5列のマスを開く
      3 5 1   印を付ける：旗、はてなマーク、なし
      3 5 2   まとめ開き：旗がそろった数字の周りを開く
      h       ヒント：場所、マス、理由の順に表示
      u, r    戻す、やり直す
      n       新しいゲーム
      c       運が必要になることもある新しいゲーム
      m fair  別のモードで新しいゲーム（m だけで一覧を表示）
      s       厳格をオン／オフにして新しいゲーム
      t       この盤面に再挑戦
      b       新しいゲームに置き換えられたゲームを復元
      l de    言語を変更（l だけで一覧を表示）
      q       終了（play --resume で続きから再開）
console-won = { $time }でクリアしました。
console-won-placed = { $time }でクリアしました。{ $place ->
        [1] この盤面のベストタイムです。
       *[other] ランキング{ $place }位です。
    }
console-won-practice = { $time }でクリアしました。{ $reason }
console-lost = { $time }でゲームオーバーになりました。
console-unsaved = 未保存のゲームまたは結果があり、終了すると失われるおそれがあります。ディスクの空きを作るか、もう一度 q を入力して終了してください。
console-unsaved-lost = 終了前にゲームまたは結果を保存できませんでした。
line-unknown = 「{ $text }」というコマンドはありません。? でヘルプを表示します。
line-too-short = 1 2 のように、行と列を入力してください。
line-too-long = 入力が多すぎます。行と列、必要なら操作を1つ入力してください。
line-row = 行は1から{ $most }までです。
line-col = 列は1から{ $most }までです。
line-action = 操作は 0（開く）、1（印）、2（まとめ開き）のいずれかです。
line-language = l に続けて、次のいずれかを入力してください：{ $languages }
line-mode = m に続けて次のどれかを入力してください：classic, fair, no-guess, easy, medium, hard, evil
nothing-to-resume = 再開できるゲームはありません。
nothing-to-bring-back = 復元できるゲームはありません。
scores-empty = クリア記録はまだありません

no-window = ウィンドウを開けませんでした。OpenGL が使えるディスプレイが必要です（{ $cause }）。ターミナルで遊ぶには次を実行してください: minesweeper-cli play
no-display = ディスプレイがないか、ウィンドウの作成が拒否されました
level = 難易度
level-custom = カスタム
level-custom-ask = カスタム…
presets = プリセット
scores = 記録
menu = メニュー
new-game = 新しいゲーム
play-again = もう一度
try-again = この盤面に再挑戦
bring-back = 前のゲームを復元
unfinished = 途中のゲーム
unfinished-ask = 途中のゲーム…
unfinished-detail = 最新のものと、手数の多い { $count } 件が残ります。
unfinished-none = 途中のゲームはありません
unfinished-none-detail = 別のゲームに切り替えると、途中のゲームがここに残ります。
unfinished-daily = 今日の盤面：{ $board }
unfinished-cleared = { $percent } 完了
unfinished-taken = このゲームは別のウィンドウかターミナルで再開されています。
undo = 戻す
redo = やり直す
pause = 一時停止
resume = 再開
settings = 設定
how-to-play = 遊び方
quit = 終了
close = 閉じる
details = 詳細
ok = OK
minefield = 地雷原
mines-left = 残り地雷：{ $count }
time-is = 時間：{ $time }
practice = 練習
paused = 一時停止中
paused-detail = クリックか P キーで再開

ready-newcomer = 好きなマスをクリックして開始。矢印キーも使えます。右クリックで旗を立てます。
ready-no-guess = どのマスから始めてもかまいません。この盤面は推理だけでクリアできます。
playing-newcomer = 数字は、周りの8マスにある地雷の数です。地雷のないマスをすべて開きましょう。
ready-start-cell = 緑の的から始めてください。
ready-no-start = この盤面には開始マスがないため、最初のクリックで地雷を踏むことがあります。
won = クリア
won-first = クリア、初記録です
won-best = 新記録、{ $margin }短縮
won-placed = クリア：ランキング{ $place }位
won-unsaved = この結果はまだ保存できていません。
see-score = 記録を見る
lost = 地雷を踏みました
warn-damaged = 保存ファイルが破損していました
warn-damaged-detail = 読み込めた部分を使用し、元のファイルは残してあります。
warn-vanished = 保存したファイルが消えました
warn-vanished-detail = ベストタイムと設定は保存し直します。
warn-newer = 新しいバージョンの保存ファイルです
warn-unknown = 保存ファイルに不明な項目があります
warn-unknown-detail = その項目は残し、ほかの内容を使います。
warn-read = 保存ファイルを読み込めません
warn-left-alone = ファイルはそのまま残しますが、そこには保存できません。
warn-save = 保存できません
warn-save-detail = プレイは続けられます。1手ごとに保存を再試行します。
saved-data = 保存データ
unsaved = 未保存です
unsaved-detail = 未保存のゲームまたは結果があり、今終了すると失われるおそれがあります。ディスクが満杯か読み取り専用なら解消してください。保存を試み続け、すべて保存できたら終了します。
unsaved-stay = 終了しない
unsaved-quit = 保存せずに終了

custom-board = カスタム盤面
rows = 行数
columns = 列数
mines = 地雷の数
density = マスの{ $percent }が地雷です。
start-game = ゲーム開始
settings-rules = ルール
settings-you = 個人設定
first-click = 最初のクリック
first-click-area = 一帯が開く
first-click-safe = 安全なだけ
question-marks = はてなマーク
question-marks-detail = 旗にもう一度印を付けると、はてなマークになります。
win-by-flags = 旗でクリア
win-by-flags-detail = すべての地雷に旗を立ててもクリアになります。練習扱いです。
rules-next-game = このルールは次のゲームから適用されます。
player-name = プレイヤー名
theme = テーマ
theme-system = システム
theme-light = ライト
theme-dark = ダーク
theme-classic = クラシック
theme-high-contrast = ハイコントラスト
language = 言語
language-system = システム
scale = 表示倍率
settings-input = マウスとタッチ
swapped-buttons = 左右のボタンを入れ替える
swapped-buttons-detail = 盤面では、右ボタンで開き、左ボタンで旗を立てます。
flag-toggle = 開く／旗の切り替えボタン
flag-toggle-detail = タップで旗を立てられるようにします。タッチ画面では常に表示されます。
left-click-chords = 左クリックでまとめ開き
left-click-chords-detail = 旗がそろった数字をクリックすると、周りが開きます。
reduced-motion = アニメーションを減らす
reduced-motion-system = システム
reduced-motion-on = オン
reduced-motion-off = オフ

board = 盤面
scores-empty-detail = この盤面の上位10件のタイムがここに記録されます。
clear-ask = 記録を消去…
clear-question = 「{ $board }」のタイムをすべて削除しますか？元には戻せません。
clear-keep = 残す
clear-confirm = 削除する

lesson-open = 地雷のないマスをすべて開く
lesson-open-detail = マスはクリックで開きます。最初のマスは必ず安全です。数字は、周りの8マスにある地雷の数です。
lesson-flag = 見つけた地雷に旗を立てる
lesson-flag-detail = どの「1」も未開放のマス1つにしか接していないので、そこが地雷です。右クリックで旗を立てましょう。旗のあるマスは開けません。
lesson-chord = まとめ開きでスピードアップ
lesson-chord-detail = 旗がそろった数字をクリックすると、周りの残りのマスが開きます。中ボタンや左右同時クリックでも同じです。
keys = キー操作
key-move = カーソルを移動
key-arrows = 矢印キー
key-open = 開く
key-space = Space または Enter
key-mark = 旗を立てる
key-chord = まとめ開き
key-ctrl = Ctrl
key-shift = Shift
key-zoom = 拡大・縮小
key-pan = 大きな盤面を動かす
key-neighbours = 周りのマスを読み上げ
key-status = 状況を読み上げ
key-hint-back = ヒントの前のステップ

the-ticked-cell = チェック印のマス
the-outlined-cell = 枠の付いたマス
the-cell-at = { $row }行{ $col }列のマス
the-ringed = 丸で囲んだ「{ $digit }」
one-ringed = 丸で囲んだ一方の「{ $digit }」
the-other-ringed = 丸で囲んだもう一方の「{ $digit }」
the-twice-ringed = 二重丸の「{ $digit }」
the-number-at = { $place }の「{ $digit }」
the-ringed-numbers = 丸で囲んだ数字
the-numbers-at = { $places }の数字
the-amber-cells = { $count ->
        [2] 黄色の2マス
       *[other] 黄色のマス
    }
the-dotted-cells = 点の付いたマス
the-mine-cells = 示したマス
list-and = { $list }と{ $last }
if-mine = もしそこが地雷なら
if-safe = もしそこが安全なら
list-and-more = { $list }ほか{ $count }マス
title-and-body = { $title }。{ $body }
hint-some-safe = 安全なマスがあります
hint-some-wrong-flag = 間違った旗があります
hint-frame = 枠の中を見てください。
hint-region = { $region ->
        [top-left] 左上
        [top] 上のほう
        [top-right] 右上
        [left] 左のほう
        [right] 右のほう
        [bottom-left] 左下
        [bottom] 下のほう
        [bottom-right] 右下
       *[middle] 中央
    }を見てください。
hint-safe = { $cell }は安全です
hint-wrong-flag = { $cell }は、旗がありますが安全です
hint-mine = そのマスが地雷だった理由
hint-pattern = { $title }（{ $name }の定石）
hint-first-mines = まず、地雷が{ $count }個
hint-next-mines = 次に、地雷がもう{ $count }個
hint-guess = 確実に安全なマスはありません
hint-guess-detail = 運に頼るしかありません。最も安全なのは{ $cell }で、危険度は{ $risk }です。
hint-coin = この2択は解消できないので、今選びましょう
hint-coin-detail = { $cell }を開きましょう。どのみち避けられない危険で、出た数字が手がかりになるかもしれません。
hint-owed = 今{ $cell }を開きましょう（危険度{ $risk }）。そこは安全か、解消できない2択の一部かのどちらかです。
hint-endgame = { $cell }を開きましょう（危険度{ $risk }）。最善を尽くせば勝率は{ $chance }で、これを上回るマスはありません。
hint-pocket = { $cell }を開きましょう（危険度{ $risk }）。この一帯にはほかに手がかりがなく、最善を尽くせば{ $chance }の確率で解けます。
hint-prospects = { $cell }を開けましょう（危険度{ $risk }）。最も安全ではありませんが、その後の見通しが最も良いマスです。
hint-estimate = 安全なマスは見つかりませんでした
hint-estimate-detail = 複雑すぎて厳密には解けない局面です。最も安全そうなのは{ $cell }で、危険度は推定{ $risk }です。
hint-first-click = 最初のクリックは必ず安全です。
console-hint-more = h で続きを表示します。
hint-thinking = 考え中…
why-filled = { $number }に接する未開放のマスは{ $count }個だけなので、{ $mines }は地雷です。
why-all-filled = { $numbers }はどれも、接する未開放のマスが数字と同じ数しかないので、{ $mines }は地雷です。
why-satisfied = { $number }は{ $count ->
        [0] 地雷に接していないので、周りのマスはすべて
       *[other] すでに{ $count }個の地雷に接しているので、周りの残りのマスは
    }安全です。
why-subset = { $number }には地雷があと{ $need }個必要で、その候補は{ $cells }だけです。
why-subset-clears = { $number }もそれらのマスに接しているので、周りにほかの地雷はありません。
why-overflow = { $number }には地雷があと{ $need }個必要ですが、ほかのマスは{ $outside }個だけなので、{ $cells }に必ず{ $room }個あります。
why-overflow-clears = これで{ $number }の地雷はそろうので、周りの残りのマスは安全です。
why-limited = { $number }には地雷があと{ $need }個必要ですが、{ $other }があるため、{ $cells }には{ $room }個しか入りません。
why-limited-finds = したがって、{ $mines }は地雷です。
why-chain = { $supposing }、{ $numbers }から、{ $mines }は地雷、{ $clear }は安全と決まります。
why-chain-clear = { $supposing }、{ $numbers }から、{ $clear }は安全と決まります。
why-chain-mines = { $supposing }、{ $numbers }から、{ $mines }は地雷と決まります。
why-chain-too-many = すると、{ $number }に接する地雷が多すぎます。
why-chain-too-few = すると、{ $number }に接する地雷が足りません。
why-cases = { $supposing }、{ $cells }にどう地雷を置いても、{ $numbers }とつじつまが合いません。
why-all-found = { $count }個の地雷がすべて見つかったので、ほかのマスはすべて安全です。
why-left = 残りの地雷は{ $left }個です。
why-count-used-up = { $numbers }を満たすには、残りの地雷をすべて{ $cells }に置く必要があるため、ほかのマスに地雷はありません。
why-count-fails = もしそこが地雷なら、{ $cells }にどう地雷を置いても、{ $numbers }と合計{ $left }個の両方は満たせません。
why-count-mine = もしそこが安全なら、ほかのマスにどう地雷を置いても、数字と合計{ $left }個の両方は満たせません。
hint = ヒント
hint-which = どのマス？
hint-why = なぜ？
hint-next = 次へ
hint-back = 前へ
hint-step = ステップ { $number }/{ $count }
hint-done = わかった
practice-hint = ランキング対象外：ヒントを使いました。
practice-odds = ランキング対象外：確率を表示しました。
makes-practice = このゲームは練習になり、ランキング対象外になります。
ask-hint = ヒントを見ますか？
ask-odds = 確率を表示しますか？
ask-undo = 1 手戻しますか？
ask-retry = この盤面をやり直しますか？
ask-cost = このゲームは練習扱いになり、連勝が途切れます。同じキーで決定します。
ask-cost-daily = この盤面は連続記録に数えられなくなります。同じキーで決定します。
ask-show = 表示
ask-play-on = 使わずに続ける

show-odds = 確率を表示
hide-odds = 確率を隠す
odds-exact = 地雷がある確率（%）
odds-estimated = 推定値：複雑すぎて厳密には解けません
odds-elsewhere = 数値のないマスはどれも{ $risk }です。
cell-odds = { $name }、危険度{ $risk }
cell-at-cut = { $name }、表示範囲の端
cell-safe = { $name }、安全
no-layout-numbers = 次の位置（行、列）の数字に合う配置はありません：{ $places }。
no-layout-total = 地雷が合計{ $mines }個になる配置はありません。この局面の地雷は{ $fewest }個から{ $most }個です。
no-layout-exactly = 地雷が合計{ $mines }個になる配置はありません。この局面の地雷はちょうど{ $count }個です。
no-layout-gap = 地雷が合計{ $mines }個になる配置はありません。{ $fewest }個や{ $most }個は可能ですが、その間のすべての数が可能なわけではありません。
solve-legend = 地雷がある確率（%）：S は安全、X は地雷、[n] は開いたマスです。
solve-finished = 安全なマスはすべて開いています。

no-guess = 運なし
mode = モード
mode-classic = 通常
mode-classic-detail = 運に頼るしかないこともあります。
mode-fair = フェア
mode-fair-detail = 運に頼るしかないときは、地雷に当たりません。
mode-no-guess-detail = 論理だけでクリアできます。
mode-graded = 運なし · { $grade }
grade = 難度
grade-any = 指定なし
grade-easy = やさしい
grade-medium = ふつう
grade-hard = 難しい
grade-evil = 鬼
ready-easy = 好きなマスから始めましょう。数字を1つずつ見るだけで解けます。
ready-medium = 好きなマスから始めましょう。運は不要ですが、2つの数字を組み合わせる必要があります。
ready-hard = 好きなマスから始めましょう。運は不要ですが、2つの数字では足りない場面が1、2回あります。
ready-evil = 好きなマスから始めましょう。運は不要ですが、2つの数字では足りない場面が何度もあります。
ready-fair = 好きなマスから始めましょう。運に頼るしかないときは必ず安全です。
strict = 厳格
strict-detail = 必要のない運任せは必ず負けになります。
strict-not-classic = 厳格はフェアと運なしで使えます。
too-large-to-judge = フェアと厳格は{ $most }マスまでの盤面で使えます。
ruling-forced = 避けられない運ゲー
ruling-forced-detail = 地雷には当たりません。このゲームで{ $count }回目です。
ruling-unjudged = この手は判定が難しすぎたため、罰はありません。
ruling-needless = 厳格では、必要のない運任せは必ず負けになります。
ruling-unforgiven = この手は救済できませんでした。安全になる配置が見つかりません。
forced-anywhere = 今は運に頼るしかありません
forced-anywhere-detail = 地雷と確定していないマスなら、どれを開いても安全です。
forced-unknown = 安全なマスは見つかりません
forced-unknown-detail = この局面は判定が難しすぎるため、可能なら救済されます。
forced-only = 運に頼るしかないのは{ $cells }だけです。
forced-nowhere = 今は運に頼る必要はありません。
dealing = 運に頼らず解ける盤面を作成中…
cancel = キャンセル
no-board = 運に頼らず解ける盤面が見つかりません
no-board-detail = 地雷がこれほど多いと、存在しないかもしれません。
deal-again = 再試行
deal-classic = 通常モード
no-grade = 難度「{ $grade }」の盤面が見つかりません
no-grade-detail = 見つかった中で最も近いのは「{ $nearest }」です。
deal-nearest = 「{ $nearest }」で遊ぶ
console-no-grade = 難度「{ $grade }」の盤面が見つかりません。m { $nearest } で最も近い難度にするか、マスを開いて再試行してください。
generate-no-grade = 難度「{ $grade }」の盤面が見つかりません。最も近いのは --grade { $nearest } です。
console-no-board = 運に頼らず解ける盤面が見つかりませんでした。地雷がこれほど多いと、存在しないかもしれません。マスを開いて再試行するか、c で通常のゲームを始めてください。
generate-no-board = 運に頼らず解ける盤面が見つかりませんでした。地雷を減らすか、開始マスを変えてください。
lost-safe-move = チェック印のマスなら安全に開けました。
console-safe-move = 安全な手がありました。
start-off-board = 開始マスは ROW,COL（行,列）の形で、1,1 から { $rows },{ $cols } までです。
help-no-guess = 論理だけで解ける盤面を作る
help-grade = この難度の運ゲーなし盤面を作る
help-fair = 運に頼るしかないときは地雷に当たらない
help-strict = 必要のない運任せは必ず負け（運ゲーなし盤面以外では --fair も有効）
help-generate = 盤面を出力する
help-solve = 局面の確率と、打つべき手を示す
help-start = 最初に開くマス（既定は中央）
help-count = 出力する盤面の数
help-positions = 局面：* は未開放、F は旗、? ははてなマーク、数字と . は開いたマス。- は標準入力
help-total = 盤面全体の地雷の数

unsound = 正しい { $format } ファイルではありません（{ $place }）：{ $fault }。
unreadable-here = この { $format } ファイルは読み込めません: { $place }、{ $fault }。
place-byte = { $number }バイト目
place-line = { $number }行目
place-event = { $number }番目のイベント
cause-cut-off = 途中で切れています
cause-foreign = 破損しているか、別の種類のファイルです
cause-newer = このバージョンでは読めない新しい形式です
cause-unknown = このバージョンは「{ $name }」に対応していません
cause-mine-off-board = 盤面の外に地雷があります
cause-mine-twice = 同じ地雷が2回記載されています
cause-other-rules = このゲームにないルールでプレイされています
cause-too-many-events = イベント数が上限の{ $most }件を超えています
cause-too-many-opened = 取り消しとやり直しで、開いたマスが上限の { $most } を超えています
no-board-in-it = 盤面が含まれていません。
unknown-format = この種類のファイルは読み込めません。対応形式：{ $formats }
file-empty = ファイルが空です。
file-other-kind = これはリプレイや盤面ではなく、{ $kind } ファイルです。
file-other-ron = このゲームのリプレイではありません。拡張子 .ron は設定やほかのプログラムのファイルにも使われます。
cannot-write = { $file } に書き込めません：{ $cause }。
cannot-write-format = 出力ファイルの拡張子は .ron、.evf、.mbf、.txt のいずれかにしてください。
unwritable = { $format } 形式では書き出せません：{ $reason }。
unwritable-no-moves = まだ1手も打たれていません
unwritable-too-large = この形式は255行、255列までです
unwritable-too-long = この形式にはゲームが長すぎます
unwritable-undo = 手を戻したゲームです
unwritable-win-by-flags = 旗でクリアしたゲームです
unwritable-question-mark = はてなマークのせいで開かなかった範囲があります
code-none = 盤面コードではありません。コードは MS- で始まります。
code-mistyped = コードが間違っているか、途中で切れています。
code-newer = 新しいバージョンのマインスイーパーのコードです。
help-code = ウィンドウでコピーした盤面コード
help-history = 終了したゲームを一覧表示する
help-review = リプレイのすべての手を判定する
help-convert = リプレイや盤面を別の形式で書き出す
help-csv = CSV で出力する
help-replay = リプレイ（.ron .avf .rmv .evf .mvf .rawvf）または盤面（.mbf .abf かテキスト）
help-to = 出力ファイル：.ron、.evf、.mbf、.txt のいずれか

decimal-point = .
figure-bbbv = 3BV { $bbbv }
figure-speed = { $speed } 3BV/s
figure-efficiency = 効率 { $percent }
figure-forced = 避けられない運ゲー{ $count }回
figures-explained = 3BVは、1マスずつ開いて盤面をクリアするのに必要な最少クリック数です。3BV/sは1秒あたり、効率は1クリックあたりに進めた3BVです。
verdict-safe = 安全な手
verdict-certain-mine = そこは確実に地雷でした
verdict-wrong-flag = 旗の間違いで地雷が開きました
verdict-needless = 運に頼る必要はありませんでした
verdict-forced = 避けられない運ゲー
verdict-forced-fatal = 運ゲー：安全なマスなし
verdict-coin = 完全な2択：仕方ありません
verdict-unknown = 複雑すぎて判定不能
result-won = クリア
result-lost = 失敗
result-unfinished = 未完了
result-forced = 運ゲーで失敗
result-mistake = ミスで失敗
result-practice = { $result }（練習）
review-safe-moves = { $moves }手中{ $safe }手が確実に安全でした。
review-line = { $row }行、{ $col }列：{ $verdict }（危険度{ $risk }）
history-empty = 終了したゲームはまだありません
seconds = { $seconds }秒
detail-risk = この手の危険度は{ $risk }でした。
detail-safe-cells = 確実に安全なマスが{ $count }個ありました。
detail-unavoidable = この2択は、どうやっても解消できませんでした。
detail-best = 最善の選択でした。
detail-as-safe = 最善の手も危険度は同じでした。
detail-better = 最善の選択は黄色の枠のマスで、危険度は{ $risk }です。
detail-better-at = 最善の選択は{ $row }行{ $col }列で、危険度は{ $risk }でした。
detail-chances = その勝率は{ $best }、あなたの手は{ $own }です。
detail-owed = その二択はいずれ避けられず、数字が手がかりになったかもしれません。

review = 振り返り
review-title = 振り返り · { $game }
back = 戻る
back-to-game = ゲームに戻る
export = 書き出す…
export-ron = このアプリ用のリプレイ
export-evf = ほかのアプリ用のリプレイ
export-mbf = 盤面のみ
no-file-dialog = ファイルダイアログがありません
no-file-dialog-detail = ファイルを選ぶには、xdg-desktop-portal-gtk などのデスクトップポータルか zenity が必要です。どちらかをインストールして、もう一度お試しください。
not-exported = 書き出せませんでした
not-opened = 開けませんでした
open-file = リプレイや盤面を開く…
file-kinds = リプレイと盤面
star = このリプレイをずっと残す
show-why = 理由を見る
try-from-here = ここから再挑戦
play = 再生
previous-move = 前の手
next-move = 次の手
next-mistake = 次のミス
speed = 速度
timeline = タイムライン
move-of = { $count }手中{ $number }手目、所要{ $time }
review-end = ゲーム終了
review-judging = 手を判定中…
legend-safe = 安全
legend-forced = 運ゲー
legend-needless = 不要な賭け
legend-mine = 地雷
legend-odds = マスの数値：危険度（%）

puzzles = ドリル
puzzles-of = ドリル · { $technique }
puzzles-next = 次の問題
puzzles-own = あなたのゲームからの出題です。
puzzles-flags = 最初からある旗はすべて正しいものです。
puzzles-cut = 破線の先にも盤面は続いています。
puzzles-part = 大きな盤面のうち、{ $top }〜{ $bottom }行、{ $left }〜{ $right }列です。
puzzles-all-in-view = 残りの地雷はすべて表示範囲内にあります。
puzzles-rating = レーティング
puzzles-estimate = 問題の難しさは証明から算出するため、レーティングは推定値です。
puzzles-rated = { $technique }、レーティング約{ $rating }。
puzzles-unrated = 見たことのある問題なので、レーティングは変わりません。
puzzles-change = レーティングの変動は{ $change }です。
puzzles-sentence = { $words }。
puzzles-week = 今週 { $change }
puzzles-chart = 最近のレーティング：{ $first }から{ $last }
puzzles-own-count = 自分のゲームから{ $count }問
puzzles-none = あなたのゲームからの問題はまだありません
puzzles-again = レーティング問題に進む
puzzles-title = ドリル · { $number }/{ $count }
puzzles-ask = 確実に安全なマスを開いてください
puzzles-show = 答えを見る
puzzles-right = 正解、そのマスは安全です
puzzles-mine = 残念、そのマスは地雷です
puzzles-risky = 残念、そのマスの危険度は{ $risk }です
puzzles-done = { $count }問中{ $solved }問正解
puzzles-done-detail = ゲームで見逃した安全な手がここで出題されます。また見逃した問題は、早めに再出題されます。

learn = 学ぶ
progress = 成績
loading = 読み込み中…
progress-empty-detail = この盤面でゲームを終えると、成績が表示されます。
stat-games = ゲーム数
stat-win-rate = 勝率
stat-streak = 連勝
stat-best-streak = 最多連勝
stat-best = 最速タイム
stat-median = 中央値
stat-practice = 練習の{ $count }ゲームは「ゲーム数」にのみ含まれます。
stat-forfeits = 途中で切り替えたか補助を使った { $count } ゲームは、勝ちに数えません。
losses = 敗因
losses-forced = 運ゲー：{ $count }
losses-mistakes = ミス：{ $count }
plot-time = クリアごとの秒数と傾向
plot-speed = クリアごとの 3BV/s と傾向
plot-point = { $number }勝目：{ $value }
latest-games = ゲーム（新しい順）
more-games = もっと見る
replays-kept = 直近{ $count }ゲーム、ベストタイム、星を付けたゲームのリプレイが保存されます。
watch = 振り返り：{ $game }

daily = 今日の盤面
daily-ask = 今日の盤面…
daily-detail = { $date }。全員が同じ盤面に挑戦します。運に頼らず解けます。記録されるのは最初の挑戦だけです。
daily-unplayed = 未挑戦
daily-begun = 開始済み、未完了
daily-won = { $time }でクリア
daily-won-helped = { $time }でクリア（補助あり）
daily-lost = { $time }で失敗
daily-streak = { $count }日連続
daily-play = プレイ
daily-named = { $action }：{ $level }
share = 盤面のコピー・貼り付け
share-ask = 盤面のコピー・貼り付け…
share-this = この盤面
share-detail = コードを貼り付ければ、誰でも同じ地雷配置と開始マスで遊べます。
share-unlaid = 地雷は最初のクリックで配置されます。それまではコピーできません。
share-discloses = コードから地雷の位置がわかるため、このゲームは練習扱いになります。
copy-code = コードをコピー
code-copied = コピーしました
share-other = コードで遊ぶ
code = コード

fit = ウィンドウに合わせる
minimap = 盤面の全体図
tap-flags = タップで旗を立てる
said-mine = 地雷です。
said-opened = { $count }マス開きました。
said-marked = { $shows }になりました。残り地雷：{ $left }。
said-undone = 1手戻しました。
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
said-status = 残り地雷：{ $left }。開いた安全なマス：{ $safe }個中{ $opened }個。時間：{ $time }。

help-autoplay = ヒントどおりに多数のゲームをプレイし、勝率を出力する
help-games = プレイするゲームの数
help-autoplay-start = 最初に開けるマス。既定では、標準の3レベルで最も勝率の高い角かその近く
help-threads = 同時にプレイするゲームの数（既定はコアごとに1つ）
autoplay-score = { $games }戦{ $wins }勝：{ $rate }%（95%区間 { $low }%から{ $high }%）
