-- A hand store as the first release writes it. Never edit or regenerate it: a new version gets a new file.
PRAGMA application_id = 1381322319;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE adjusted (hand INTEGER PRIMARY KEY REFERENCES hands, net REAL);
INSERT INTO "adjusted" VALUES(1,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(2,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(3,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(4,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(5,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(6,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(7,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(9,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(11,-4.69365114101956137915e-01);
INSERT INTO "adjusted" VALUES(12,2.38151515151515127391e+01);
INSERT INTO "adjusted" VALUES(13,2.38151515151515127391e+01);
CREATE TABLE bookmarks (
        path BLOB PRIMARY KEY, size INTEGER NOT NULL, modified INTEGER NOT NULL,
        offset INTEGER NOT NULL, line INTEGER NOT NULL, checksum INTEGER NOT NULL);
INSERT INTO "bookmarks" VALUES(X'2F746D702F686973746F726965732F72697665722D6265742E747874',1301,1798699868356884535,0,1,0);
CREATE TABLE edits (hand INTEGER PRIMARY KEY REFERENCES hands, text TEXT NOT NULL);
INSERT INTO "edits" VALUES(10,'{
  "format": "runout-hand-edits",
  "version": 1,
  "current": 0,
  "spots": [
    {
      "name": "KsQs #900001",
      "notes": "",
      "game": "holdem",
      "custom": null,
      "board": [
        "Kh",
        "9h",
        "2c",
        "5d",
        "3s"
      ],
      "dead": "",
      "dead_from": {},
      "street": null,
      "stakes": {
        "pot": 39.5,
        "antes": 0.0,
        "rake": 0.014742014742014743,
        "rake_cap": 3.0,
        "unit": "money",
        "players_behind": 0
      },
      "inputs": {
        "hand": {
          "site": "pokerstars",
          "id": "900001",
          "frame": 17,
          "caption": "Hand #900001 · River",
          "shown": []
        }
      },
      "seats": [
        {
          "name": "Hero",
          "plays": "hand",
          "cards": "KsQs",
          "up_cards": "",
          "range": "99-88:0.5, 77-55, 44-22:0.5, ATs-A8s:0.5, KJs-KTs:0.5, QTs+:0.5, JTs:0.5, T9s, 98s, 87s:0.5, 76s:0.5, 65s:0.5, AJo:0.5, KQo:0.5",
          "pattern": "",
          "position": "BTN (6-max)",
          "stack": 82.0,
          "bet": 0.0,
          "earlier": 18.0,
          "actions": [
            "calls 3",
            "calls 5",
            "bets 10",
            ""
          ],
          "narrowing": []
        },
        {
          "name": "Opener",
          "plays": "range",
          "cards": "QhJh",
          "up_cards": "",
          "range": "99, QhJh",
          "pattern": "",
          "position": "CO (6-max)",
          "stack": 102.0,
          "bet": 102.0,
          "earlier": 18.0,
          "actions": [
            "raises to 3",
            "bets 5",
            "checks; calls 10",
            "bets 102, all in"
          ],
          "narrowing": [
            {},
            {
              "exclude": [
                "quads"
              ]
            }
          ]
        }
      ]
    }
  ],
  "pages": {}
}
');
CREATE TABLE hands (
        number INTEGER PRIMARY KEY,
        played_at INTEGER,
        pot_bb REAL NOT NULL,
        is_all_in INTEGER NOT NULL,  -- somebody was
        is_anonymous INTEGER NOT NULL,
        is_tournament INTEGER NOT NULL,
        big_blind REAL NOT NULL,
        hero INTEGER REFERENCES players,  -- this and the next six are null without a hero
        hero_place INTEGER,
        position TEXT,
        cards BLOB,  -- highest first
        combo INTEGER,  -- null unless the hero holds two known cards
        net REAL,
        net_bb REAL,
        stakes TEXT NOT NULL,
        currency TEXT NOT NULL,
        game TEXT NOT NULL,
        betting TEXT NOT NULL,  -- NL, PL, FL or empty
        player_count INTEGER NOT NULL,
        board BLOB NOT NULL,  -- the first run
        site TEXT NOT NULL,
        id TEXT NOT NULL,
        UNIQUE (id, site));
INSERT INTO "hands" VALUES(1,1719856800,61.0,1,0,0,1.0,3,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','888','1001');
INSERT INTO "hands" VALUES(2,1719856800,61.0,1,1,0,1.0,6,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','ggpoker','HD1001');
INSERT INTO "hands" VALUES(3,1719856800,61.0,1,1,0,1.0,9,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','ignition','1001');
INSERT INTO "hands" VALUES(4,1719856800,61.0,1,0,0,1.0,12,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 EUR','EUR','holdem','NL',3,X'2F15002207','ipoker','1001');
INSERT INTO "hands" VALUES(5,1719856800,61.0,1,0,0,1.0,15,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','ohh','1001/Home');
INSERT INTO "hands" VALUES(6,1719856800,61.0,1,0,0,1.0,18,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','partypoker','1001abc');
INSERT INTO "hands" VALUES(7,1719856800,61.0,1,0,0,1.0,18,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','partypoker','1001');
INSERT INTO "hands" VALUES(8,1719856800,61.0,1,0,0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','phh','1001/ece0ef6c9251f01c');
INSERT INTO "hands" VALUES(9,1719856800,61.0,1,0,0,1.0,24,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','pokerstars','1001');
INSERT INTO "hands" VALUES(10,1772413200,203.5,1,0,0,1.0,24,5,'BTN',X'2F2B',1124,100.5,100.5,'0.50/1.00 USD','USD','holdem','NL',6,X'2E1E000D07','pokerstars','900001');
INSERT INTO "hands" VALUES(11,1704128400,10.0,1,0,0,2.0,24,0,'',X'33291F0D080601',NULL,11.75,5.875,'2 USD','USD','stud8','FL',4,X'','pokerstars','900008');
INSERT INTO "hands" VALUES(12,1719856800,61.0,1,0,0,1.0,32,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 EUR','EUR','holdem','NL',3,X'2F15002207','winamax','10-1-1001');
INSERT INTO "hands" VALUES(13,1719856800,61.0,1,0,0,1.0,35,2,'BTN',X'322D',1270,29.0,29.0,'0.50/1.00 USD','USD','holdem','NL',3,X'2F15002207','wpn','1001');
CREATE TABLE notes (
        hand INTEGER PRIMARY KEY REFERENCES hands, text TEXT NOT NULL, folded TEXT NOT NULL);
INSERT INTO "notes" VALUES(10,'Große Pötte: call 82?
Yes.','grosse pötte: call 82?
yes.');
CREATE TABLE players (
        number INTEGER PRIMARY KEY, site TEXT NOT NULL, name TEXT NOT NULL, UNIQUE (name, site));
INSERT INTO "players" VALUES(1,'888','Caller');
INSERT INTO "players" VALUES(2,'888','Folder');
INSERT INTO "players" VALUES(3,'888','Hero');
INSERT INTO "players" VALUES(4,'ggpoker','Caller');
INSERT INTO "players" VALUES(5,'ggpoker','Folder');
INSERT INTO "players" VALUES(6,'ggpoker','Hero');
INSERT INTO "players" VALUES(7,'ignition','Small Blind');
INSERT INTO "players" VALUES(8,'ignition','Big Blind');
INSERT INTO "players" VALUES(9,'ignition','Dealer');
INSERT INTO "players" VALUES(10,'ipoker','Caller');
INSERT INTO "players" VALUES(11,'ipoker','Folder');
INSERT INTO "players" VALUES(12,'ipoker','Hero');
INSERT INTO "players" VALUES(13,'ohh','Caller');
INSERT INTO "players" VALUES(14,'ohh','Folder');
INSERT INTO "players" VALUES(15,'ohh','Hero');
INSERT INTO "players" VALUES(16,'partypoker','Caller');
INSERT INTO "players" VALUES(17,'partypoker','Folder');
INSERT INTO "players" VALUES(18,'partypoker','Hero');
INSERT INTO "players" VALUES(19,'phh','Caller');
INSERT INTO "players" VALUES(20,'phh','Folder');
INSERT INTO "players" VALUES(21,'phh','Hero');
INSERT INTO "players" VALUES(22,'pokerstars','Caller');
INSERT INTO "players" VALUES(23,'pokerstars','Folder');
INSERT INTO "players" VALUES(24,'pokerstars','Hero');
INSERT INTO "players" VALUES(25,'pokerstars','Small');
INSERT INTO "players" VALUES(26,'pokerstars','Big');
INSERT INTO "players" VALUES(27,'pokerstars','Sleeper');
INSERT INTO "players" VALUES(28,'pokerstars','Opener');
INSERT INTO "players" VALUES(29,'pokerstars','Short');
INSERT INTO "players" VALUES(30,'winamax','Caller');
INSERT INTO "players" VALUES(31,'winamax','Folder');
INSERT INTO "players" VALUES(32,'winamax','Hero');
INSERT INTO "players" VALUES(33,'wpn','Caller');
INSERT INTO "players" VALUES(34,'wpn','Folder');
INSERT INTO "players" VALUES(35,'wpn','Hero');
CREATE TABLE seats (
        hand INTEGER NOT NULL REFERENCES hands,
        place INTEGER NOT NULL,  -- index into the hand's players
        player INTEGER NOT NULL REFERENCES players,
        position TEXT NOT NULL,
        cards BLOB NOT NULL,  -- known from any copy of the hand
        net REAL NOT NULL,
        flags INTEGER NOT NULL,  -- this and the rest are the statistics' seat flags
        bets INTEGER NOT NULL,
        calls INTEGER NOT NULL,
        folds INTEGER NOT NULL,
        PRIMARY KEY (hand, place)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(1,1,2,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(1,2,3,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(2,0,4,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(2,1,5,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(2,2,6,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(3,0,7,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(3,1,8,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(3,2,9,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(4,0,10,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(4,1,11,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(4,2,12,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(5,0,13,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(5,1,14,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(5,2,15,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(6,0,16,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(6,1,17,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(6,2,18,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(7,0,16,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(7,1,17,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(7,2,18,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(8,0,19,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(8,1,20,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(8,2,21,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(9,0,22,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(9,1,23,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(9,2,24,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(10,0,25,'SB',X'',-0.5,9,0,0,0);
INSERT INTO "seats" VALUES(10,1,26,'BB',X'',-3.0,52747,0,0,1);
INSERT INTO "seats" VALUES(10,2,23,'LJ',X'',0.0,1,0,0,0);
INSERT INTO "seats" VALUES(10,3,27,'HJ',X'',0.0,1,0,0,0);
INSERT INTO "seats" VALUES(10,4,28,'CO',X'2A26',-100.0,22919,2,1,0);
INSERT INTO "seats" VALUES(10,5,24,'BTN',X'2F2B',100.5,162315,1,2,0);
INSERT INTO "seats" VALUES(11,0,24,'',X'330106081F290D',11.75,262144,0,0,0);
INSERT INTO "seats" VALUES(11,1,29,'',X'2E2518132F2422',-8.25,262144,0,0,0);
INSERT INTO "seats" VALUES(11,2,23,'',X'00',-1.25,0,0,0,0);
INSERT INTO "seats" VALUES(11,3,22,'',X'160F',-2.25,0,0,0,0);
INSERT INTO "seats" VALUES(12,0,30,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(12,1,31,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(12,2,32,'BTN',X'322D',29.0,358951,1,0,0);
INSERT INTO "seats" VALUES(13,0,33,'SB',X'2829',-30.0,268703,1,1,0);
INSERT INTO "seats" VALUES(13,1,34,'BB',X'',-1.0,1,0,0,0);
INSERT INTO "seats" VALUES(13,2,35,'BTN',X'322D',29.0,358951,1,0,0);
CREATE TABLE sittings (started INTEGER PRIMARY KEY, ended INTEGER NOT NULL);
INSERT INTO "sittings" VALUES(1704128400,1704128400);
INSERT INTO "sittings" VALUES(1719856800,1719856800);
INSERT INTO "sittings" VALUES(1772413200,1772413200);
CREATE TABLE tags (
        hand INTEGER NOT NULL REFERENCES hands, tag TEXT NOT NULL, folded TEXT NOT NULL,
        PRIMARY KEY (hand, folded));
INSERT INTO "tags" VALUES(10,'River call','river call');
INSERT INTO "tags" VALUES(10,'Bluff','bluff');
CREATE TABLE texts (hand INTEGER PRIMARY KEY REFERENCES hands, text TEXT NOT NULL);
INSERT INTO "texts" VALUES(1,'***** 888poker Hand History for Game 1001 *****
$0.50/$1 Blinds No Limit Holdem - *** 01 07 2024 18:00:00
Table Café 6 Max (Real Money)
Seat 1 is the button
Total number of players : 3
Seat 1: Hero ( $100 )
Seat 2: Caller ( $30 )
Seat 9: Folder ( $100 )
Caller posts small blind [$0.50]
Folder posts big blind [$1]
** Dealing down cards **
Dealt to Hero [ Ah, Kd ]
Hero raises [$3]
Caller raises [$8.50]
Folder folds
Hero calls [$6]
** Dealing flop ** [ Ks, 7d, 2c ]
Caller bets [$10]
Hero raises [$50]
Caller calls [$11]
** Dealing turn ** [ Th ]
** Dealing river ** [ 3s ]
** Summary **
Hero shows [ Ah, Kd ]
Caller mucks [ Qc, Qd ]
Hero collected [ $59 ]');
INSERT INTO "texts" VALUES(2,'Poker Hand #HD1001: Hold''em No Limit ($0.5/$1) - 2024/07/01 18:00:00
Table ''Café'' 6-max Seat #1 is the button
Seat 1: Hero ($100 in chips)
Seat 2: Caller ($30 in chips)
Seat 3: Folder ($100 in chips)
Caller: posts small blind $0.5
Folder: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [Ah Kd]
Dealt to Caller
Dealt to Folder
Hero: raises $2 to $3
Caller: raises $6 to $9
Folder: folds
Hero: calls $6
*** FLOP *** [Ks 7d 2c]
Caller: bets $10
Hero: raises $40 to $50
Caller: calls $11 and is all-in
Uncalled bet ($29) returned to Hero
Hero: shows [Kd Ah] (a pair of Kings)
Caller: shows [Qc Qd] (a pair of Queens)
*** TURN *** [Ks 7d 2c] [Th]
*** RIVER *** [Ks 7d 2c Th] [3s]
*** SHOWDOWN ***
Hero collected $59 from pot
*** SUMMARY ***
Total pot $61 | Rake $1.5 | Jackpot $0.5 | Bingo $0
Board [2c 7d Ks Th 3s]
Seat 1: Hero (button) showed [Ah Kd] and won ($59) with a pair of Kings
Seat 2: Caller (small blind) showed [Qc Qd] and lost with a pair of Queens
Seat 3: Folder (big blind) folded before Flop');
INSERT INTO "texts" VALUES(3,'Ignition Hand #1001 TBL#77 HOLDEM No Limit - 2024-07-01 18:00:00
Seat 1: Dealer [ME] ($100 in chips)
Seat 2: Small Blind ($30 in chips)
Seat 3: Big Blind ($100 in chips)
Dealer  [ME] : Set dealer [1]
Small Blind : Small Blind $0.50
Big Blind : Big blind $1
*** HOLE CARDS ***
Dealer  [ME] : Card dealt to a spot [Ah Kd]
Small Blind : Card dealt to a spot [Qc Qd]
Dealer  [ME] : Raises $3 to $3
Small Blind : Raises $8.50 to $9
Big Blind : Folds (timeout)
Dealer  [ME] : Calls $6
*** FLOP *** [Ks 7d 2c]
Small Blind : Bets $10
Dealer  [ME] : Raises $50 to $50
Small Blind : All-in $11
Dealer  [ME] : Return uncalled portion of bet $29
*** TURN *** [Ks 7d 2c] [Th]
*** RIVER *** [Ks 7d 2c Th] [3s]
Dealer  [ME] : Showdown [Ks Kd Ah Th 7d] (One pair)
Small Blind : Showdown [Qd Qc Ks Th 7d] (One pair)
Dealer  [ME] : Hand result $59
*** SUMMARY ***
Total Pot($61)
Board [Ks 7d 2c Th 3s]
Seat+1: Dealer $59  with One pair [Ah Kd-Ks Kd Ah Th 7d]');
INSERT INTO "texts" VALUES(4,'<session sessioncode="5">
  <general>
    <mode>real</mode>
    <gametype>Holdem NL €0.50/€1</gametype>
    <tablename>Café</tablename>
    <tablecurrency>EUR</tablecurrency>
    <currency>GBP</currency>
    <nickname>Hero</nickname>
  </general>
<game gamecode="1001">
    <general>
      <startdate>2024-07-01 18:00:00</startdate>
      <players>
        <player seat="1" name="Hero" chips="€100" dealer="1" win="€88" bet="€59"/>
        <player seat="3" name="Caller" chips="€30" dealer="0" win="€0" bet="€30"/>
        <player seat="5" name="Folder" chips="€100" dealer="0" win="€0" bet="€1"/>
      </players>
    </general>
    <round no="0">
      <action no="1" player="Caller" type="1" sum="€0.50"/>
      <action no="2" player="Folder" type="2" sum="€1"/>
    </round>
    <round no="1">
      <cards type="Pocket" player="Hero">HA DK</cards>
      <action no="3" player="Hero" type="23" sum="€3"/>
      <action no="6" player="Hero" type="3" sum="€6"/>
      <cards type="Pocket" player="Caller">CQ DQ</cards>
      <action no="4" player="Caller" type="23" sum="€9"/>
      <cards type="Pocket" player="Folder">X X</cards>
      <action no="5" player="Folder" type="0" sum="€0"/>
    </round>
    <round no="2">
      <cards type="Flop">SK D7 C2</cards>
      <action no="7" player="Caller" type="5" sum="€10"/>
      <action no="8" player="Hero" type="23" sum="€50"/>
      <action no="9" player="Caller" type="7" sum="€11"/>
    </round>
    <round no="3"><cards type="Turn">H10</cards></round>
    <round no="4"><cards type="River">S3</cards></round>
  </game>
</session>');
INSERT INTO "texts" VALUES(5,'{"ohh": {
  "spec_version": "1.4.6", "site_name": "Home", "game_number": "1001", "table_name": "Café",
  "start_date_utc": "2024-07-01T18:00:00Z", "game_type": "Holdem", "bet_limit": {"bet_type": "NL"},
  "currency": "USD", "dealer_seat": 1, "small_blind_amount": 0.5, "big_blind_amount": 1, "hero_player_id": 7,
  "players": [
    {"id": 7, "seat": 1, "name": "Hero", "starting_stack": 100},
    {"id": 8, "seat": 2, "name": "Caller", "starting_stack": 30},
    {"id": 9, "seat": 3, "name": "Folder", "starting_stack": 100}
  ],
  "rounds": [
    {"street": "Preflop", "actions": [
      {"player_id": 8, "action": "Post SB", "amount": 0.5},
      {"player_id": 9, "action": "Post BB", "amount": 1},
      {"player_id": 7, "action": "Dealt Cards", "cards": ["Ah", "Kd"]},
      {"player_id": 7, "action": "Raise", "amount": 3},
      {"player_id": 8, "action": "Raise", "amount": 8.5},
      {"player_id": 9, "action": "Fold"},
      {"player_id": 7, "action": "Call", "amount": 6}
    ]},
    {"street": "Flop", "cards": ["Ks", "7d", "2c"], "actions": [
      {"player_id": 8, "action": "Bet", "amount": 10},
      {"player_id": 7, "action": "Raise", "amount": 50},
      {"player_id": 8, "action": "Call", "amount": 11, "is_allin": true}
    ]},
    {"street": "Turn", "cards": ["Th"], "actions": []},
    {"street": "River", "cards": ["3s"], "actions": []},
    {"street": "Showdown", "actions": [{"player_id": 8, "action": "Shows Cards", "cards": ["Qc", "Qd"]}]}
  ],
  "pots": [{"number": 0, "amount": 61, "rake": 2, "player_wins": [{"player_id": 7, "win_amount": 59}]}]
}}');
INSERT INTO "texts" VALUES(6,'***** Hand History For Game 1001abc *****
0.50/1 Texas Holdem Game Table (NL) - Mon Jul 01 14:00:00 EDT 2024
Table Café (Real Money) -- Seat 1 is the button
Total number of players : 3/6
Seat 1: Hero ($100)
Seat 2: Caller ($30)
Seat 3: Folder ($100)
Caller posts small blind (0.50)
Folder posts big blind (1)
** Dealing down cards **
Dealt to Hero [ Ah, Kd ]
Hero raises 3 to 3
Caller raises 8.50 to 9
Folder folds
Hero calls (6)
** Dealing Flop ** :  [ Ks, 7d, 2c ]
Caller bets (10)
Hero raises 50 to 50
Caller calls (11)
Caller is all-In.
** Dealing Turn ** :  [ Th ]
** Dealing River ** :  [ 3s ]
** Summary **
Main Pot: $59 Rake: $2
Board: [ Ks, 7d, 2c, Th, 3s ]
Hero balance $129, bet $59, collected $88, net +$29[ Ah, Kd ] [ a pair of kings -- Ah,Kd,Ks,Th,7d ]
Caller balance $0, lost $30[ Qc, Qd ] [ a pair of queens -- Ks,Qc,Qd,Th,7d ]
Folder balance $99, lost $1 (folded)');
INSERT INTO "texts" VALUES(7,'***** Hand History for Game 1001 *****
$100 USD NL Texas Hold''em - Monday, July 01, 14:00:00 EDT 2024
Table Café (Real Money)
Seat 1 is the button
Total number of players : 3/6
Seat 3: Folder ( $100 USD )
Seat 1: Hero ( $100 USD )
Seat 2: Caller ( $30 USD )
Caller posts small blind [$0.50 USD].
Folder posts big blind [$1 USD].
** Dealing down cards **
Dealt to Hero [  Ah Kd ]
Hero raises [$3 USD]
Folder: Hero folds 3 times in 4
Caller raises [$8.50 USD]
Folder folds
Hero calls [$6 USD]
** Dealing Flop ** [ Ks, 7d, 2c ]
Caller bets [$10 USD]
Hero raises [$50 USD]
Caller is all-In  [$11 USD]
** Dealing Turn ** [ Th ]
** Dealing River ** [ 3s ]
Hero shows [ Ah, Kd ]a pair of Kings.
Caller doesn''t show [ Qc, Qd ]a pair of Queens.
Hero wins $29 USD from the side pot 1 with a pair of Kings.
Hero wins $59 USD from the main pot with a pair of Kings.');
INSERT INTO "texts" VALUES(8,'variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [0.50, 1, 0]
min_bet = 1
starting_stacks = [30, 100, 100]
actions = [
  "d dh p1 QcQd", "d dh p2 ????", "d dh p3 AhKd",
  "p3 cbr 3", "p1 cbr 9", "p2 f", "p3 cc",
  "d db Ks7d2c", "p1 cbr 10", "p3 cbr 50", "p1 cc",  # all-in
  "p1 sm QcQd", "p3 sm -", "d db Th", "d db 3s",
]
hand = 1001
table = "Café"
players = ["Caller", "Folder", "Hero"]
finishing_stacks = [0, 99, 129]
currency = "USD"
year = 2024
month = 7
day = 1
time = 14:00:00
time_zone_abbreviation = "ET"');
INSERT INTO "texts" VALUES(9,'PokerStars Hand #1001:  Hold''em No Limit ($0.50/$1.00 USD) - 2024/07/01 20:00:00 CET [2024/07/01 14:00:00 ET]
Table ''Café'' 6-max Seat #1 is the button
Seat 1: Hero ($100 in chips)
Seat 2: Caller ($30 in chips)
Seat 3: Folder ($100 in chips)
Seat 5: Idler ($40 in chips) is sitting out
Caller: posts small blind $0.50
Folder: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [Ah Kd]
Hero: raises $2 to $3
Caller: raises $6 to $9
Idler said, "Hero: folds"
Folder: folds
Hero: calls $6
*** FLOP *** [Ks 7d 2c]
Caller: bets $10
Hero: raises $40 to $50
Caller: calls $11 and is all-in
Uncalled bet ($29) returned to Hero
*** TURN *** [Ks 7d 2c] [Th]
*** RIVER *** [Ks 7d 2c Th] [3s]
*** SHOW DOWN ***
Hero: shows [Ah Kd] (a pair of Kings)
Caller: mucks hand
Hero collected $59 from pot
*** SUMMARY ***
Total pot $61 | Rake $2
Board [Ks 7d 2c Th 3s]
Seat 1: Hero (button) showed [Ah Kd] and won ($59) with a pair of Kings
Seat 2: Caller (small blind) mucked [Qc Qd]
Seat 3: Folder (big blind) folded before Flop');
INSERT INTO "texts" VALUES(10,'PokerStars Hand #900001:  Hold''em No Limit ($0.50/$1.00 USD) - 2026/03/01 20:00:00 ET
Table ''Study'' 6-max Seat #4 is the button
Seat 1: Folder ($100 in chips)
Seat 2: Sleeper ($100 in chips)
Seat 3: Opener ($120 in chips)
Seat 4: Hero ($100 in chips)
Seat 5: Small ($100 in chips)
Seat 6: Big ($40 in chips)
Small: posts small blind $0.50
Big: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [Ks Qs]
Folder: folds
Sleeper: folds
Opener: raises $2 to $3
Hero: calls $3
Small: folds
Big: calls $2
*** FLOP *** [Kh 9h 2c]
Big: checks
Opener: bets $5
Hero: calls $5
Big: folds
*** TURN *** [Kh 9h 2c] [5d]
Opener: checks
Hero: bets $10
Opener: calls $10
*** RIVER *** [Kh 9h 2c 5d] [3s]
Opener: bets $102 and is all-in
Hero: calls $82 and is all-in
Uncalled bet ($20) returned to Opener
*** SHOW DOWN ***
Opener: shows [Qh Jh] (high card King)
Hero: shows [Ks Qs] (a pair of Kings)
Hero collected $200.50 from pot
*** SUMMARY ***
Total pot $203.50 | Rake $3
Board [Kh 9h 2c 5d 3s]
Seat 1: Folder folded before Flop (didn''t bet)
Seat 2: Sleeper folded before Flop (didn''t bet)
Seat 3: Opener showed [Qh Jh] and lost with high card King
Seat 4: Hero (button) showed [Ks Qs] and won ($200.50) with a pair of Kings
Seat 5: Small (small blind) folded before Flop
Seat 6: Big (big blind) folded on the Flop');
INSERT INTO "texts" VALUES(11,'PokerStars Hand #900008: 7 Card Stud Hi/Lo Limit ($2/$4 USD) - 2024/01/01 12:00:00 ET
Table ''Seven'' 8-max
Seat 1: Hero ($50 in chips)
Seat 2: Short ($8.25 in chips)
Seat 3: Folder ($50 in chips)
Seat 4: Caller ($50 in chips)
Hero: posts the ante $0.25
Short: posts the ante $0.25
Folder: posts the ante $0.25
Caller: posts the ante $0.25
*** 3rd STREET ***
Dealt to Hero [As 2d 3h]
Dealt to Short [Kh]
Dealt to Folder [2c]
Dealt to Caller [7h]
Folder: brings in for $1
Caller: calls $1
Hero: raises $1 to $2
Short: calls $2
Folder: folds
Caller: calls $1
*** 4th STREET ***
Dealt to Hero [As 2d 3h] [4c]
Dealt to Short [Kh] [Jd]
Dealt to Caller [7h] [5s]
Short: bets $2
Caller: folds
Hero: calls $2
*** 5th STREET ***
Dealt to Hero [As 2d 3h 4c] [9s]
Dealt to Short [Kh Jd] [8c]
Short: bets $4 and is all-in
Hero: calls $4
*** 6th STREET ***
Dealt to Hero [As 2d 3h 4c 9s] [Qd]
Dealt to Short [Kh Jd 8c] [6s]
*** RIVER ***
Dealt to Hero [As 2d 3h 4c 9s Qd] [5d]
*** SHOW DOWN ***
Short: shows [Ks Jc Kh Jd 8c 6s Th] (HI: two pair, Kings and Jacks)
Hero: shows [As 2d 3h 4c 9s Qd 5d] (HI: a straight, Ace to Five; LO: 5,4,3,2,A)
Hero collected $10 from pot
Hero collected $10 from pot
*** SUMMARY ***
Total pot $20 | Rake $0');
INSERT INTO "texts" VALUES(12,'Winamax Poker - CashGame - HandId: #10-1-1001 - Holdem no limit (0.50€/1€) - 2024/07/01 18:00:00 UTC
Table: ''Café'' 5-max (real money) Seat #1 is the button
Seat 1: Hero (100€)
Seat 2: Caller (30€)
Seat 3: Folder (100€)
*** ANTE/BLINDS ***
Caller posts small blind 0.50€
Folder posts big blind 1€
Dealt to Hero [Ah Kd]
*** PRE-FLOP ***
Hero raises 2€ to 3€
Caller raises 6€ to 9€
Folder folds
Hero calls 6€
*** FLOP *** [Ks 7d 2c]
Caller bets 10€
Hero raises 40€ to 50€
Caller calls 11€ and is all-in
*** TURN *** [Ks 7d 2c][Th]
*** RIVER *** [Ks 7d 2c Th][3s]
*** SHOW DOWN ***
Hero shows [Ah Kd] (One pair : Kings)
Caller shows [Qc Qd] (One pair : Queens)
Hero collected 59€ from main pot
Hero collected 29€ from side pot 1
*** SUMMARY ***
Total pot 88€ | Rake 2€
Board: [Ks 7d 2c Th 3s]
Seat 1: Hero (button) showed [Ah Kd] and won 88€ with One pair : Kings');
INSERT INTO "texts" VALUES(13,'Hand #1001 - Holdem(No Limit) - $0.50/$1.00 - 2024/07/01 18:00:00 UTC
Café 6-max Seat #1 is the button
Seat 1: Hero ($100.00)
Seat 2: Caller ($30.00)
Seat 3: Folder ($100.00)
Seat 4: Idler will be allowed to play after the button
Caller posts the small blind $0.50
Folder posts the big blind $1.00
*** HOLE CARDS ***
Dealt to Hero [Ah Kd]
Hero raises $3.00 to $3.00
Caller raises $8.50 to $9.00
Folder folds
Hero calls $6.00
*** FLOP *** [Ks 7d 2c]
Main pot $18.05 | Rake $0.95
Caller bets $10.00
Hero raises $50.00 to $50.00
Caller calls $11.00 and is all-in
Uncalled bet ($29.00) returned to Hero
*** TURN *** [Ks 7d 2c] [Th]
*** RIVER *** [Ks 7d 2c Th] [3s]
*** SHOW DOWN ***
Hero shows [Ah Kd] (a pair of Kings [Ks Kd Ah Th 7d])
Caller shows [Qc Qd] (a pair of Queens [Qd Qc Ks Th 7d])
Hero collected $59.00 from main pot
*** SUMMARY ***
Total pot $59.00 | Rake $1.76 | JP Fee $0.24
Board [Ks 7d 2c Th 3s]
Seat 1: Hero showed [Ah Kd] and won $59.00 with a pair of Kings [Ks Kd Ah Th 7d]');
CREATE INDEX hands_by_time ON hands (played_at);
CREATE INDEX seats_by_player ON seats (player, hand, position);
COMMIT;
