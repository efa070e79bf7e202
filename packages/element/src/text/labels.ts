/** The built-in languages, in the order of the table's columns. */
export const languages = ['en', 'tr', 'hi', 'zh'];

/** Every word that the element shows or speaks. All but English is model-translated. */
export const translations = {
  game: ['Snake', 'Yılan', 'साँप', '贪吃蛇'],
  keysHint: [
    'Arrows steer, Space pauses',
    'Oklar yönlendirir, boşluk duraklatır',
    'तीरों से मोड़ें, स्पेस से रोकें',
    '方向键转向，空格键暂停',
  ],
  resumeHint: [
    'Arrows or Space resume',
    'Oklar veya boşluk devam ettirir',
    'तीरों या स्पेस से जारी रखें',
    '方向键或空格键继续',
  ],
  clickHint: [
    'Click to play with the keys',
    'Tuşlarla oynamak için tıkla',
    'क्लिक करें, फिर कुंजियों से खेलें',
    '点击后用键盘操作',
  ],
  swipeHint: ['Swipe to steer', 'Kaydırarak yönlendir', 'स्वाइप से मोड़ें', '滑动转向'],

  play: ['Play', 'Oyna', 'खेलें', '开始'],
  playAgain: ['Play again', 'Yeniden oyna', 'फिर खेलें', '再玩一次'],
  pause: ['Pause', 'Duraklat', 'रोकें', '暂停'],
  resume: ['Resume', 'Devam et', 'जारी रखें', '继续'],
  start: ['Start', 'Başlat', 'शुरू करें', '开始'],
  stop: ['Stop', 'Durdur', 'रोकें', '停止'],
  mute: ['Mute', 'Sesi kapat', 'आवाज़ बंद', '静音'],
  replay: ['Replay', 'Tekrar', 'रीप्ले', '回放'],
  up: ['Up', 'Yukarı', 'ऊपर', '上'],
  right: ['Right', 'Sağ', 'दाएँ', '右'],
  down: ['Down', 'Aşağı', 'नीचे', '下'],
  left: ['Left', 'Sol', 'बाएँ', '左'],

  score: ['Score', 'Puan', 'स्कोर', '得分'],
  best: ['Best', 'Rekor', 'रिकॉर्ड', '纪录'],
  length: ['Length', 'Uzunluk', 'लंबाई', '长度'],
  lives: ['Lives', 'Can', 'जान', '生命'],
  level: ['Level', 'Seviye', 'स्तर', '等级'],
  speed: ['Speed', 'Hız', 'गति', '速度'],
  time: ['Time', 'Süre', 'समय', '时间'],
  food: ['Food', 'Yem', 'खाना', '食物'],
  pace: ['Pace', 'Tempo', 'रफ़्तार', '节奏'],
  milliseconds: ['{n} ms', '{n} ms', '{n} ms', '{n}毫秒'],
  you: ['You', 'Sen', 'आप', '你'],
  player: ['Player {n}', 'Oyuncu {n}', 'खिलाड़ी {n}', '玩家 {n}'],
  bot: ['Bot', 'Bot', 'बॉट', '电脑'],

  getReady: ['Get ready', 'Hazır ol', 'तैयार रहें', '准备'],
  playing: ['Playing', 'Oyun başladı', 'खेल जारी', '游戏中'],
  paused: ['Paused', 'Duraklatıldı', 'खेल रुका है', '已暂停'],
  over: ['Game over', 'Oyun bitti', 'खेल खत्म', '游戏结束'],
  won: ['You win!', 'Kazandın!', 'आप जीत गए!', '你赢了！'],
  playerWon: ['Player {n} wins!', 'Oyuncu {n} kazandı!', 'खिलाड़ी {n} की जीत!', '玩家 {n} 赢了！'],
  nameWon: ['{name} wins!', '{name} kazandı!', '{name} की जीत!', '{name} 赢了！'],
  lastSurvivor: ['The last survivor', 'Son hayatta kalan', 'आखिर तक बचा साँप', '最后的幸存者'],
  topSurvivor: [
    'The top-scoring survivor',
    'Hayatta kalanların en iyisi',
    'बचे साँपों में सबसे आगे',
    '得分最高的幸存者',
  ],
  draw: ['Draw', 'Berabere', 'बराबरी', '平局'],
  noSurvivor: ['Nobody survived', 'Kimse hayatta kalmadı', 'कोई नहीं बचा', '无人幸存'],
  tiedSurvivors: [
    'The survivors are tied',
    'Hayatta kalanlar eşit',
    'बचे साँप बराबरी पर',
    '幸存者得分相同',
  ],
  uncounted: [
    'A game with help sets no best',
    'Yardımlı oyun rekor sayılmaz',
    'मदद वाले खेल से रिकॉर्ड नहीं बनता',
    '有辅助的游戏不计纪录',
  ],
  record: ['New best!', 'Yeni rekor!', 'नया रिकॉर्ड!', '新纪录！'],

  edge: ['You hit the edge', 'Kenara çarptın', 'किनारे से टकराए', '撞到了边缘'],
  wall: ['You hit a wall', 'Duvara çarptın', 'दीवार से टकराए', '撞到了墙'],
  self: ['You hit yourself', 'Kendine çarptın', 'खुद से टकराए', '撞到了自己'],
  snake: ['You hit a snake', 'Yılana çarptın', 'साँप से टकराए', '撞到了别的蛇'],
  poison: ['You ate poison', 'Zehir yedin', 'ज़हर खा लिया', '吃到了毒药'],
  starved: ['You starved', 'Aç kaldın', 'भूखे रह गए', '饿死了'],
  nameEdge: [
    '{name} hit the edge',
    '{name} kenara çarptı',
    '{name} किनारे से टकराए',
    '{name} 撞到了边缘',
  ],
  nameWall: [
    '{name} hit a wall',
    '{name} duvara çarptı',
    '{name} दीवार से टकराए',
    '{name} 撞到了墙',
  ],
  nameSelf: [
    '{name} hit their own tail',
    '{name} kendine çarptı',
    '{name} खुद से टकराए',
    '{name} 撞到了自己',
  ],
  nameSnake: [
    '{name} hit a snake',
    '{name} yılana çarptı',
    '{name} साँप से टकराए',
    '{name} 撞到了别的蛇',
  ],
  namePoison: [
    '{name} ate poison',
    '{name} zehir yedi',
    '{name} ने ज़हर खा लिया',
    '{name} 吃到了毒药',
  ],
  nameStarved: ['{name} starved', '{name} aç kaldı', '{name} भूखे रह गए', '{name} 饿死了'],
  nameOut: ['{name} crashed', '{name} çarptı', '{name} टकराए', '{name} 撞到了'],
  timeUp: ['Time is up', 'Süre bitti', 'समय खत्म', '时间到'],
} satisfies Record<string, [string, string, string, string]>;

/** Text, or its plural forms by the categories of `Intl.PluralRules`. */
export type Label = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/**
 * The element's words. `{n}` stands for a number, and `{name}` for a player's name. A mode's are
 * `mode.NAME` and `rule.NAME`, and `reason.NAME.REASON` for each of its own ways to die. The
 * arcade's are `arcade.NAME`.
 */
export type Labels = Record<keyof typeof translations, Label> &
  Record<`${'mode' | 'rule' | 'reason' | 'arcade'}.${string}`, Label | undefined>;
