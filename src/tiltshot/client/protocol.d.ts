// Written by tools/client_types.py.

export type FromClient = Pick | Answer | Repetition | Challenge | Contest | Vote | Hint | Toss | Pass | StartReading | EndReading | Join | Knock | Leave | Reorder | TakeControl | Lock | Balance | AddBot | Adjust | Kick | Ban | Readmit | HandBack | PassControl | Configure | Start | ToLobby | Pause | Resume | Undo | End | Close | Skip | Hello | Pong | Sync | Speak | Lull | Spoken;

export type FromServer = View | Ping | ClipResult | Refusal | Bye;

export type Server = ServerInfo;

export interface AddBot {
  type: "add_bot";
  strength: "easy" | "hard" | "medium";
  nth: number;
}

export interface Address {
  ip: string;
  adapter: string;
}

export interface Adjust {
  type: "adjust";
  seat: string;
  name?: string | null;
  team?: number | null;
  before?: string | null;
  spectator?: boolean | null;
  extra_time?: boolean | null;
  strength?: "easy" | "hard" | "medium" | null;
}

export interface Answer {
  type: "answer";
  text?: string;
  seat: string;
  turn: number;
  at?: number | null;
}

export interface Balance {
  type: "balance";
}

export interface Ban {
  type: "ban";
  seat: string;
}

export interface BestShotHand {
  game: "best-shot";
  clue?: string | null;
  tossed?: "black" | "green" | "red" | null;
}

export interface BestShotView {
  game: "best-shot";
  phase: "choices" | "dealing" | "over" | "reveal" | "tossing";
  turn: number;
  track: number;
  number: number;
  markers: Array<MarkerView>;
  deadline: number | null;
  balls: number;
  teams?: boolean;
  choices?: Array<string>;
  theme?: string | null;
  reader?: string | null;
  reading?: ClueTiming | null;
  closes_at?: number | null;
  clue?: string | null;
  reveal?: Reveal | null;
  winners?: Array<string>;
  won_by_first_ball?: boolean;
  practice?: boolean;
  every_correct?: boolean;
}

export interface Bye {
  type: "bye";
  code: string;
  reason: string;
  retry: boolean;
}

export interface Challenge {
  type: "challenge";
  seat: string;
  turn: number;
  at?: number | null;
}

export interface ClipResult {
  type: "heard";
  clip: number;
  outcome: "broken" | "busy" | "failed" | "noise" | "silence" | "too_long" | "words" | "refused";
  text?: string;
  code?: string | null;
}

export interface Close {
  type: "close";
}

export interface ClueTiming {
  starts_at: number;
  opens_at: number;
  ends_at: number;
  on_screen: boolean;
  ended: boolean;
}

export interface Configure {
  type: "configure";
  settings: { [key: string]: unknown };
}

export interface Contest {
  type: "contest";
  seat: string;
  turn: number;
  at?: number | null;
}

export interface End {
  type: "end";
}

export interface EndReading {
  type: "end_reading";
  seat: string;
  turn: number;
}

export interface Fact {
  kind: "challenge" | "clue_started" | "contested" | "dealt" | "finished" | "heard" | "joined" | "lifted" | "passed" | "paused" | "picked" | "repetition" | "replayed" | "resumed" | "round_won" | "skipped" | "started" | "tilted" | "tossed" | "undone";
  seat?: string | null;
  team?: number | null;
}

export interface HandBack {
  type: "hand_back";
  seat: string;
  allow: boolean;
}

export interface Hello {
  type: "hello";
  room: string;
  token: string;
  protocol?: number;
}

export interface Highlight {
  kind: "closest_save" | "fastest_toss" | "longest_rally" | "most_answers" | "most_correct";
  value: number;
  seat?: string | null;
  about?: string;
  tied?: Array<string>;
}

export interface Hint {
  type: "hint";
  text: string;
  seat: string;
  turn: number;
}

export interface HostView {
  owner?: boolean;
  knocks?: Array<string>;
  removed?: Array<Removed>;
  poor?: Array<string>;
  history_id?: string | null;
}

export interface Join {
  type: "join";
  name?: string;
  spectator?: boolean;
  another?: boolean;
}

export interface Kick {
  type: "kick";
  seat: string;
}

export interface Knock {
  type: "knock";
  name: string;
}

export interface Landing {
  marker: string;
  seat: string;
  colour: "black" | "green" | "red";
  after_ms: number;
  points: number;
  moved: number;
  head_start_ms?: number;
  photo_finish?: boolean;
}

export interface Leave {
  type: "leave";
  seat: string;
}

export interface Lock {
  type: "lock";
  locked: boolean;
}

export interface Lull {
  type: "lull";
}

export interface MarkerView {
  id: string;
  score: number;
  holder?: string | null;
  done?: boolean;
}

export interface Pass {
  type: "pass";
  seat: string;
  turn: number;
}

export interface PassControl {
  type: "pass_control";
  seat: string | null;
}

export interface Pause {
  type: "pause";
}

export interface Pick {
  type: "pick";
  card: number;
  seat: string;
  turn: number;
}

export interface Ping {
  type: "ping";
  id: number;
  clock: number;
  rtt: number | null;
}

export interface Pong {
  type: "pong";
  id: number;
}

export interface Readmit {
  type: "readmit";
  seat: string;
}

export interface Refusal {
  type: "refused";
  code: string;
  reason: string;
  detail?: string;
  command?: string | null;
}

export interface Removed {
  seat: string;
  how: "banned" | "kicked" | "left";
}

export interface Reorder {
  type: "reorder";
  seat: string;
  order: Array<string>;
}

export interface Repetition {
  type: "repetition";
  seat: string;
  turn: number;
  at?: number | null;
}

export interface Result {
  seat: string;
  team: number | null;
  score: number;
  won: boolean;
}

export interface Resume {
  type: "resume";
}

export interface Reveal {
  at: number;
  correct: "black" | "green" | "red";
  explanation: string;
  stack: Array<Landing>;
}

export interface Roll {
  origin: number;
  toward: number;
  starts_at: number;
  falls_at: number;
  rounded_by: number;
}

export interface RoomSettings {
  game: "best-shot" | "tilt";
  remote: boolean;
  practice: boolean;
  names: "filtered" | "free" | "generated";
  decks: Array<string>;
  themes: Array<"animals" | "arts" | "food" | "history" | "home" | "misc" | "nature" | "numbers" | "people" | "places" | "science" | "sport" | "stories" | "travel" | "words">;
  levels: Array<"easy" | "hard" | "medium">;
  mode: "shout" | "type" | "voice" | null;
  strict: boolean | null;
  hands_free: boolean;
  pace: "calm" | "fast" | "normal";
  first_team: 0 | 1;
  carry_order: boolean | null;
  track: 10 | 20 | 30;
  reader: "high-scorer" | "rotate" | "screen" | null;
  first_reader: string | null;
  teams: 0 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
  every_correct: boolean;
}

export interface RoomView {
  code: string;
  stage: "intro" | "lobby" | "over" | "playing";
  game: "best-shot" | "tilt";
  timeline: Timeline;
  seats: Array<SeatView>;
  setup?: Setup | null;
  host?: string | null;
  solo?: boolean;
  remote?: boolean;
  voice?: "missing" | "failed" | "loading" | "ready" | null;
  hands_free?: boolean;
  locked?: boolean;
  generated_names?: boolean;
  pause?: "empty" | "host" | "network" | "restart" | "stalled" | "storage" | null;
  pausing?: boolean;
  intro_until?: number | null;
  up_for_grabs_at?: number | null;
  games_played?: number;
  results?: Array<Result>;
  highlights?: Array<Highlight>;
}

export interface RoundView {
  winner: number | null;
  by: "ball" | "contest" | "skip";
  settled_by: "host" | "spectators" | "teams" | "referee" | null;
  practice: boolean;
  verdict: "fits" | "misfit" | "new" | "nonsense" | "repeat" | null;
}

export interface SaidView {
  seat: string;
  team: number;
  text?: string;
  called?: "challenge" | "repetition" | null;
  caller?: string | null;
}

export interface SeatView {
  id: string;
  name: string;
  team: number;
  bot?: "easy" | "hard" | "medium" | null;
  spectator?: boolean;
  extra_time?: boolean;
  away?: boolean;
  gone?: boolean;
  wins?: number;
  banned?: boolean;
}

export interface ServerInfo {
  public_url: string | null;
  addresses: Array<Address>;
  http_port: number;
  https_port: number | null;
  self_made: boolean;
}

export interface Setup {
  settings: RoomSettings;
  mode: "shout" | "type" | "voice";
  strict: boolean;
  carry_order: boolean;
  reader: "high-scorer" | "rotate" | "screen";
  cards: number;
  can_hear: boolean;
  blocker: "bots_cannot_hear" | "need_players" | "need_two_teams" | "no_categories" | "no_clues" | "no_complete_lists" | "no_lists" | "voice_missing" | null;
}

export interface Skip {
  type: "skip";
  turn: number;
}

export interface Speak {
  type: "speak";
  clip: number;
  seat: string;
  turn: number;
}

export interface Spoken {
  type: "spoken";
  at: number;
}

export interface Start {
  type: "start";
  game?: "best-shot" | "tilt" | null;
}

export interface StartReading {
  type: "start_reading";
  seat: string;
  turn: number;
}

export interface Sync {
  type: "sync";
}

export interface TakeControl {
  type: "take_control";
  seat: string;
}

export interface TiltHand {
  game: "tilt";
  hint?: Whisper | null;
  may_vote?: boolean;
}

export interface TiltView {
  game: "tilt";
  phase: "contest" | "opening" | "over" | "picking" | "result" | "rolling";
  turn: number;
  mode: "shout" | "type" | "voice";
  orders: Array<Array<string>>;
  wins: [number, number];
  team: number;
  player: string | null;
  deadline: number | null;
  answers: number;
  recent: Array<SaidView>;
  face_down?: Array<string>;
  category?: string | null;
  theme?: string | null;
  on_deck?: string | null;
  roll?: Roll | null;
  waiting?: boolean;
  hearing?: boolean;
  caught?: string;
  jury?: "host" | "spectators" | "teams" | null;
  voted?: Array<string>;
  awaited?: Array<string>;
  result?: RoundView | null;
  winner?: number | null;
  practice?: boolean;
  strict?: boolean;
}

export interface Timeline {
  epoch: number | null;
  floor: number;
}

export interface ToLobby {
  type: "to_lobby";
}

export interface Toss {
  type: "toss";
  colour: "black" | "green" | "red";
  seat: string;
  turn: number;
  at?: number | null;
}

export interface Undo {
  type: "undo";
  turn: number;
}

export interface View {
  type: "view";
  clock: number;
  turn: number;
  room: RoomView;
  game: TiltView | BestShotView | null;
  facts: Array<Fact>;
  last_fact: number;
  you: You;
  hands: { [key: string]: TiltHand | BestShotHand };
}

export interface Vote {
  type: "vote";
  turn: number;
  right: number | null;
  seat?: string | null;
}

export interface Whisper {
  seat: string;
  text: string;
}

export interface You {
  seats?: Array<string>;
  host?: HostView | null;
  gone?: "banned" | "kicked" | "left" | null;
  knocking?: boolean;
  poor?: boolean;
  turned_down?: boolean;
  former?: Array<string>;
}
