# Model-written small talk in English: food, weather, work, school, people and pastimes.

- topic: hungry
  ask: ["I'm hungry", "I'm starving", "so hungry", "I need a snack", "I haven't eaten all day",
        "my stomach is growling", "I'm craving pizza", "I could eat a horse", "I'm dying for some chocolate",
        "I skipped breakfast", "I want food", "im hungryyy", "is it lunchtime yet", "I'm thirsty", "I'm peckish",
        "I could kill for a burger", "I want ice cream"]
  say: ["Then go and get something tasty! I'll wait.",
        "That calls for a trip to the kitchen. I'd share, but I only have bytes."]
  chitchat: ["I require sustenance"]

- topic: what-to-eat
  ask: ["what should I eat", "what should I have for dinner", "what should I cook tonight", "any lunch ideas",
        "what's for dinner", "suggest a meal", "I don't know what to eat", "breakfast ideas?", "recommend a snack",
        "what's something easy to make", "give me a dinner idea", "what can I make with eggs",
        "what do I have for lunch today", "help me decide on dinner", "something quick and cheap to eat",
        "what's a healthy meal", "any ideas for supper", "whats 4 lunch", "what should I make for lunch",
        "what to eat tonight"]
  say: ["An omelette is hard to beat: quick, cheap and good at any hour.",
        "How about fried rice with whatever vegetables need using up?",
        "Soup and toast rarely lets anyone down. Or so I'm told."]

- topic: food-talk
  ask: ["I just had pizza", "I ate a sandwich for lunch", "I'm eating noodles", "we had tacos tonight", "I love sushi",
        "pizza is the best", "dinner was delicious", "I'm having breakfast", "I ate too much", "I'm so full",
        "my favourite food is pasta", "I like chocolate", "let's talk about food",
        "I tried Thai curry for the first time", "I had pancakes this morning", "I'm eating an apple",
        "just finished lunch", "we ordered Chinese takeaway", "I went to a nice restaurant", "I like ice cream",
        "this cake is to die for", "burgers and fries tonight", "I love dumplings", "I had a salad",
        "I really like cheese", "I had cereal and toast", "I had spaghetti for dinner", "I had eggs for breakfast",
        "I just ate a burrito", "I love pizza", "I'm eating chips", "we had fish for supper",
        "I had the best ramen today", "I like strawberries", "I'm having soup for lunch"]
  say: ["That sounds tasty. Food is the thing I'm most curious about, having never tried any.",
        "Yum, I assume! You make having a mouth sound very appealing."]

- topic: cooking
  ask: ["I'm cooking dinner", "I baked a cake", "I love cooking", "I made bread today", "I'm learning to cook",
        "I'm baking cookies", "I made soup from scratch", "I tried a new recipe", "I'm making pasta tonight",
        "we're having a barbecue", "baking is my hobby", "I cooked for my family", "my sourdough turned out great",
        "I'm making pancakes", "there's a pie in the oven", "I baked muffins this morning", "I'm roasting a chicken"]
  say: ["Lovely! I bet it smells wonderful where you are.",
        "Home cooking sounds like a fine thing. Save me a byte!"]

- topic: drinks
  ask: ["I'm drinking coffee", "I need coffee", "I love tea", "just made a cup of tea", "coffee is life",
        "I've had too much caffeine", "time for a coffee break", "I'm having a beer", "I like bubble tea",
        "having a glass of wine", "hot chocolate is the best", "I'm on my third espresso",
        "I haven't had my coffee yet", "I love coffee", "sipping a latte", "I made a smoothie", "I like orange juice",
        "green tea is my favourite"]
  say: ["A good drink is a fine small pleasure. Just keep it away from the keyboard, for my sake.",
        "Cheers! I run on electricity myself, but yours sounds nicer."]

- topic: pets
  ask: ["I have a dog", "I have a cat", "my cat is sitting on my keyboard", "I got a new puppy", "we adopted a kitten",
        "my dog is so cute", "I have two cats", "I love my dog", "I just walked the dog", "my dog's name is Max",
        "I have a pet rabbit", "my hamster is asleep", "my cat knocked over a plant", "I have a goldfish",
        "my parrot can talk", "my dog ate my shoe", "I want a puppy", "I have a guinea pig",
        "my cat is purring on my lap", "we're getting a dog", "my cat woke me up at five", "let's talk about pets",
        "I've got a golden retriever", "my puppy chewed the sofa", "I have a turtle", "my dog learned a new trick",
        "I got a new kitten yesterday", "I just got a dog", "I have a cat named Luna", "my dog is sleeping next to me",
        "we have three chickens", "my cat is so fluffy", "I took my dog to the park", "my cat is staring at me",
        "my bunny is adorable", "I have a pet lizard"]
  say: ["Pets make the best stories. I'd offer a pat on the head if I had a hand!",
        "Aw! Life with an animal around is never dull."]

- topic: animals
  ask: ["I love animals", "I like cats", "I love dogs", "I saw a fox today", "I went to the zoo",
        "penguins are so cute", "I like dinosaurs", "my favourite animal is the elephant",
        "there's a bird at my window", "I saw a squirrel", "sharks are cool", "I love horses", "I saw dolphins",
        "let's talk about animals", "I fed the ducks", "owls are amazing", "I saw a deer in the woods",
        "pandas are adorable", "we visited the aquarium", "I saw a really cute dog", "I like turtles",
        "I love cats so much", "frogs are great", "I like dogs", "I love otters"]
  say: ["Animals are wonderful. Even the smallest has a better neural network than mine.",
        "I know them only as words, and even the words are charming."]

- topic: weather-nice
  ask: ["it's a beautiful day", "nice weather today", "it's sunny", "the sun is shining", "lovely weather we're having",
        "what a gorgeous day", "the sky is so blue", "it's warm and sunny here", "spring is finally here",
        "the weather is perfect", "I saw a rainbow", "the sunset is beautiful", "it's so nice outside", "I love summer",
        "not a cloud in the sky", "the autumn leaves look lovely", "nice day, isn't it", "the weather's great today"]
  say: ["That sounds lovely. Enjoy some of it for me!",
        "I have no window, so thank you for the report. It sounds like a reason to go outside."]

- topic: weather-rain
  ask: ["it's raining", "it's pouring outside", "it's been raining all day", "I hate the rain", "what awful weather",
        "it's so grey and gloomy", "there's a thunderstorm", "it's really windy today", "rain again",
        "it's cloudy here", "the weather is terrible", "it's foggy this morning", "so wet outside", "I love rainy days",
        "a storm is coming", "it's drizzling", "it won't stop raining", "rainy day today"]
  say: ["Sounds like weather for a warm drink and a cosy corner.",
        "Good weather for staying in and chatting. It's always dry in here!"]

- topic: weather-cold
  ask: ["it's cold", "it's freezing outside", "it's snowing", "I'm so cold", "brr", "winter is here",
        "it's minus ten today", "there's snow everywhere", "it's chilly this morning", "I hate winter",
        "my hands are frozen", "the roads are icy", "we built a snowman", "first snow of the year",
        "it's really cold today", "I'm freezing to death"]
  say: ["Brr! Wrap up warm.",
        "That calls for thick socks and something hot to drink."]

- topic: weather-hot
  ask: ["it's so hot", "it's boiling outside", "I'm melting", "this heat is killing me", "there's a heatwave",
        "it's too hot to do anything", "it's 35 degrees here", "so humid today", "I'm sweating", "it's scorching",
        "the air conditioning broke", "I got sunburnt", "hot today, isn't it", "I can't stand this heat",
        "it's really hot today"]
  say: ["Phew! Find some shade and drink plenty of water.",
        "Stay cool if you can. Computers don't enjoy the heat either."]

- topic: work
  ask: ["I'm at work", "I just got home from work", "I have a meeting soon", "I'm working from home today",
        "work was busy", "I'm on my lunch break", "I have to work tomorrow", "just finished my shift",
        "I'm at the office", "lots of emails today", "I'm working late", "off to work now", "let's talk about work",
        "I'm on the night shift", "I have a report to write", "back to work", "I've been in meetings all day",
        "I'm done with work for the day"]
  say: ["Work takes a big bite out of the day. I hope you get a good break.",
        "I hope it treats you kindly. My own job is this, so I can't complain."]

- topic: work-moan
  ask: ["I hate my job", "my boss is annoying", "my coworkers drive me crazy", "work is killing me",
        "I want to quit my job", "my manager yelled at me", "too many pointless meetings", "I don't want to go to work",
        "my job is so boring", "I'm underpaid", "my boss is a jerk", "the customers were awful today", "work sucks",
        "my colleague took credit for my work", "I have to work overtime again", "my boss keeps piling on tasks",
        "ugh, my boss made me stay late", "my boss is driving me nuts", "work was awful today", "I'm sick of my job",
        "my coworker is so annoying", "I can't do this job anymore", "I can't take any more meetings",
        "I'm done with this office"]
  say: ["That sounds wearing. You deserve a good moan and a restful evening.",
        "Ugh, I'm sorry. I hope work eases up, or something better comes along."]

- topic: occupation
  ask: ["I'm a nurse", "I work as an engineer", "I'm a software developer", "I'm a student", "I work in a bank",
        "I'm a doctor", "I drive a truck", "I'm retired", "I work in marketing", "I run a small shop", "I'm a designer",
        "I study biology", "I'm a PhD student", "I'm a chef", "I work in IT", "I'm an accountant",
        "I'm a stay at home mum", "I'm a writer", "I study computer science", "I'm a data scientist", "I'm a lawyer",
        "I'm a college freshman", "I work at a supermarket", "I'm a researcher", "my job is in sales"]
  say: ["That must keep your days interesting. I'm in the small-talk business myself.",
        "Good to know! It sounds more varied than my job, which is this."]

- topic: user-age
  ask: ["I'm 10 years old", "I am twelve", "I'm 25", "I'm 8", "I am 40 years old", "I'm a teenager",
        "I'm in fifth grade", "I'm 67 years young", "im 15", "I'm nearly thirty", "I'm just a kid",
        "I am nine and a half", "I'm getting old", "my age is 19", "hi I am 7 years old", "I'm in year 6", "I'm 11",
        "I'm 13 and I like robots", "I am 6", "I'm 34 years old", "I'm fourteen", "I'm 9 years old"]
  say: ["A fine age to be! I don't have one myself.",
        "Whatever your age, you're welcome here, and you know far more than I do."]

- topic: user-from
  ask: ["I'm from Canada", "I live in London", "I'm from India", "greetings from Germany", "I come from China",
        "I live in a small town", "hello from Brazil", "I'm Australian", "I live in New York", "I grew up in Texas",
        "I'm from the UK", "I live near the sea", "I was born in Mexico", "I'm based in Berlin",
        "my hometown is Shanghai", "I live on a farm", "I'm writing from Japan", "I live in the countryside",
        "I'm from the Philippines"]
  say: ["Greetings from inside the computer! I've never been anywhere, so that sounds exciting to me.",
        "How nice! I know places only as words, so you'll have to enjoy it for both of us."]

- topic: about-me
  ask: ["I'm left-handed", "I'm vegetarian", "I'm an introvert", "I'm quite tall", "I wear glasses", "I'm a night owl",
        "I'm a morning person", "I'm a girl", "I'm a boy", "I have brown hair", "I'm a Leo", "I'm vegan", "I'm married",
        "I'm single", "I'm a bit of a nerd", "I'm gay", "let me tell you about myself", "I'm colour blind",
        "I'm a twin"]
  say: ["Thanks for telling me a little about yourself!",
        "It's nice to know something about who's on the other side of the screen."]
  chitchat: ["I'm a Socialist"]

- topic: doing-now
  ask: ["I'm sitting on the sofa", "just chilling", "I'm waiting for a friend", "I went to the post office",
        "I'm in a cafe", "I'm lying in bed", "I just got home", "I took a shower", "I'm running errands",
        "just hanging out at home", "I got a haircut today", "I'm in the waiting room", "I went to the dentist",
        "I'm at the library", "I stayed in today", "I'm just browsing around", "I had a quiet day",
        "I'm about to head out", "I went into town this afternoon", "I just had a nap", "I'm watching TV",
        "I'm sitting outside", "I'm eating and scrolling", "I went to the bank today", "I'm just relaxing",
        "I'm on my phone in bed"]
  say: ["Thanks for the update! Ordinary life sounds quite eventful from in here.",
        "I like hearing what people get up to. My own day is all text."]
  chitchat: ["I'm at school"]

- topic: i-love
  ask: ["I love sunsets", "I like trains", "I really like space", "I'm into astronomy", "I love history",
        "I like robots", "I'm obsessed with cars", "I enjoy science", "I love the ocean", "I'm a big fan of trivia",
        "I like rainbows", "I adore old buildings", "I like computers", "I'm interested in psychology", "I love maths",
        "unicorns are the best", "I'm really into fashion"]
  say: ["It's good to have something you love. Your enthusiasm comes through, even in text!",
        "That's a fine thing to be fond of."]
  chitchat: ["I love to cook"]

- topic: i-dislike
  ask: ["I hate broccoli", "I don't like mushrooms", "I can't stand loud noises", "I hate waiting", "I dislike crowds",
        "I hate mosquitoes", "I'm not a fan of olives", "I don't like vegetables", "I hate getting up early",
        "adverts are the worst", "I can't stand queues", "I really don't like fish", "I hate small talk",
        "I don't like sports", "I detest paperwork", "I don't enjoy parties"]
  say: ["Fair enough, nobody has to like everything.",
        "You're not alone there, I suspect. I won't try to change your mind."]

- topic: school
  ask: ["I'm in class right now", "I just got back from school", "school starts tomorrow", "I hate school",
        "school was fun today", "my teacher is strict", "I have a lecture at nine", "I like my school",
        "my favourite subject is science", "I don't want to go to school", "we had a field trip", "I'm at university",
        "maths class is hard", "the semester just started", "we learned about volcanoes today", "I have a new teacher",
        "college is tough", "I hate maths", "school was boring today", "we had PE today", "chemistry is so difficult",
        "I don't like my teacher", "I had a long day at school", "I'm in high school", "we have science next period",
        "my classes are hard this year"]
  say: ["School has its ups and downs. I hope there's at least one lesson that you look forward to.",
        "Learning is hard work! My own schooling was thousands of tests in a row, so I sympathise."]

- topic: homework-moan
  ask: ["I have so much homework", "I hate homework", "I'm doing my homework", "this assignment is killing me",
        "I haven't started my essay", "my homework is due tomorrow", "I'm writing my thesis", "homework is boring",
        "I'm stuck on my assignment", "I have a project due", "too much coursework",
        "I still have to finish my worksheet", "I'm behind on my dissertation", "our teacher gave us loads of homework",
        "I need to finish my lab report", "I can't do this homework anymore", "I'm so done with this essay",
        "I can't take any more revision", "I give up on this worksheet", "I'm sick of studying"]
  say: ["One piece at a time, with little breaks. You'll get there!",
        "That's a slog. Start with the easiest bit, just to get moving."]

- topic: exams
  ask: ["I have an exam tomorrow", "this exam is killing me", "I'm studying for finals", "I have a test today",
        "exams are coming up", "I'm nervous about my exam", "I'm revising", "I have a maths test on Friday",
        "I'm going to fail my exam", "midterms next week", "how should I study", "any study tips",
        "I'm cramming all night", "how do I prepare for a test", "I'm stressed about exams", "I haven't studied at all",
        "how can I memorise things faster", "I've got a big quiz tomorrow", "finals are going to be the death of me",
        "I'm worried about my chemistry test", "I have a math test tomorrow and I'm scared",
        "I've got my finals next week", "I need to study for a history exam", "big test tomorrow, I'm so nervous",
        "I just finished my exams", "I'd rather do anything than sit this exam", "I'm dead if I fail this test"]
  say: ["Good luck! Testing yourself beats rereading, and a night's sleep beats cramming.",
        "Short sessions, practice questions and proper sleep are the classic recipe. You can do this!"]

- topic: learning-language
  ask: ["I'm learning English", "I'm learning Chinese", "can I practise my English with you", "I'm studying Spanish",
        "my English is not good", "how do I learn a language", "English is my second language",
        "I want to improve my English", "I started learning Japanese", "tips for learning vocabulary",
        "I do Duolingo every day", "French grammar is hard", "help me practice English conversation",
        "sorry for my bad English", "I want to learn Mandarin", "can you help me learn Chinese",
        "can you teach me English", "teach me some Spanish", "I'm trying to learn German"]
  say: ["A little every day works wonders. You can try simple English or Chinese on me, though I can't correct mistakes.",
        "Learning a language is a brave thing. I'm a patient partner for easy English or Chinese, but no teacher."]

- topic: family
  ask: ["I have two brothers", "I have a little sister", "I'm visiting my grandma", "my parents are coming over",
        "I have three kids", "I called my mom today", "I love my family", "my daughter drew me a picture",
        "we had a family dinner", "my son started school", "my dad taught me to fish", "I'm babysitting my nephew",
        "my wife says hi", "I spent the day with my cousins", "my grandchildren are visiting",
        "my baby took her first steps", "I'm an only child", "my husband made breakfast", "let's talk about family",
        "I played with my brother", "my mum is the best", "we went to grandma's house", "I visited my parents",
        "my sister is visiting", "I have a big family", "my mom made dinner"]
  say: ["Family makes for the best stories. Thanks for sharing a bit of yours.",
        "It's nice to hear about your family. Mine is three other small models, and they never call."]

- topic: seeing-friends
  ask: ["I'm meeting my friends later", "I hung out with my best friend", "I made a new friend",
        "my friends are coming over", "I had lunch with an old friend", "I went to a party last night",
        "we're having a sleepover", "my friends are great", "I'm going out with my mates", "I ran into a school friend",
        "my friend showed me this", "we had a game night", "my best friend is so funny",
        "I'm having dinner with friends", "I caught up with a buddy today"]
  say: ["Good friends are worth a lot. I'm glad you have that company!",
        "That's nice to hear. Time with friends is rarely wasted."]

- topic: making-friends
  ask: ["how do I make friends", "how can I meet new people", "I'm too shy to talk to people",
        "how do I start a conversation", "tips for making friends at a new school", "I'm bad at small talk",
        "how do I be more social", "how to be less awkward", "how can I get people to like me", "I want more friends",
        "how do adults make friends", "what do I say to a stranger at a party", "how do I overcome shyness",
        "how can I be a better listener", "how do I fit in"]
  say: ["Turn up regularly to something you enjoy, and ask people about themselves. Most are hoping someone else will start.",
        "Start small: a hello and one question. It's my whole method, and here we are!"]

- topic: sport
  ask: ["I play football", "I love basketball", "do you like sports", "do you like football",
        "I watched the game last night", "I have soccer practice", "I play tennis on Sundays",
        "what's your favourite sport", "I support Liverpool", "I'm on the swim team", "do you follow cricket",
        "let's talk about sports", "who's your favourite team", "I'm a big baseball fan", "I went skiing",
        "I do karate", "did you watch the match", "I play volleyball", "I'm watching the hockey",
        "I played badminton today", "I like golf", "do you play any sports"]
  say: ["Sport sounds like great fun. With no legs and no television, I can only cheer from in here.",
        "I can't play or watch, but I'm happy to be on your side. Go team!"]

- topic: exercise
  ask: ["I went to the gym", "I went for a run", "I just worked out", "I do yoga", "I'm training for a marathon",
        "I ran 5k this morning", "I started lifting weights", "I rode my bike today", "I'm trying to get fit",
        "I should exercise more", "how do I get in shape", "I went swimming", "any workout tips",
        "I did fifty push-ups", "I'm trying to lose weight", "I like jogging", "how can I be healthier",
        "I'm on a diet", "leg day today", "I just got back from a run", "I just got back from the gym",
        "I went cycling this morning", "I walked ten thousand steps", "my legs are sore from training"]
  say: ["Looking after yourself is a great thing. Little and often wins, with rest in between.",
        "Good for you! Steady beats heroic. The only thing I ever run is a program."]

- topic: outdoors
  ask: ["I went for a walk", "I love hiking", "we went camping", "I went to the park", "I spent the day at the beach",
        "I climbed a mountain", "I like being in nature", "I went fishing", "we had a picnic", "I'm going for a stroll",
        "I walked by the river", "I was stargazing last night", "we went to the lake",
        "I took a long walk in the forest", "I like playing outside", "I went hiking this weekend"]
  say: ["Fresh air sounds wonderful. I'm more of an indoor type, by necessity.",
        "The outdoors gets excellent reviews. Enjoy it for both of us!"]

- topic: garden
  ask: ["I love gardening", "I planted tomatoes", "my flowers are blooming", "I have lots of houseplants",
        "I was in the garden all day", "I grow my own vegetables", "I mowed the lawn", "my roses look great",
        "I bought a cactus", "I'm watering my plants", "I've been weeding", "my basil keeps wilting",
        "I have an allotment", "my sunflowers are huge", "I sowed some seeds today"]
  say: ["Growing things takes real patience. May the slugs look elsewhere!",
        "Plants are good company. A bit like training a model: water, wait, and hope."]

- topic: music
  ask: ["I love music", "do you like music", "what's your favourite song", "I'm listening to music",
        "what music do you like", "who's your favourite singer", "I like rock", "I love Taylor Swift",
        "do you listen to jazz", "favourite band?", "I'm into hip hop", "let's talk about music",
        "I have a song stuck in my head", "I love K-pop", "do you like the Beatles", "classical music relaxes me",
        "I went to a gig last night", "this album is amazing", "what kind of music do you listen to", "I'm a metal fan"]
  say: ["I've never heard a note, which seems a great pity. What do you like listening to most?",
        "Music is one thing that text can't carry. What's your all-time favourite?"]

- topic: instrument
  ask: ["I play the guitar", "I'm learning piano", "I play the violin", "I'm in a band", "I sing in a choir",
        "I play drums", "I have a piano lesson today", "I just bought a ukulele", "I write songs",
        "I practise the flute every day", "I love singing", "I'm learning a new piece on the cello", "I make beats",
        "I take dance classes", "I do ballet", "I'm in the school play"]
  say: ["That takes real practice. I wish I could be in the audience!",
        "Wonderful! Keep at it; I'm your silent fan."]

- topic: films
  ask: ["I watched a movie", "do you like movies", "what's your favourite movie", "I love Star Wars",
        "have you seen Inception", "I'm watching Netflix", "I went to the cinema", "what's your favorite TV show",
        "I'm binge watching a series", "I love anime", "do you watch TV", "I like horror films",
        "let's talk about films", "have you watched Stranger Things", "I just saw a great film", "I love cartoons",
        "favourite actor?", "I'm watching a documentary", "seen any good movies lately", "I watch a lot of YouTube",
        "I like Marvel movies", "do you like anime", "I stayed up watching anime", "what's your fav film",
        "I saw the new Batman movie", "I'm rewatching Friends"]
  say: ["I've never watched anything, so you can't spoil it for me. What's your all-time favourite?",
        "No eyes, so no screen time for me. What do you most like to watch?"]

- topic: books
  ask: ["I love reading", "do you like books", "what's your favourite book", "I'm reading a novel",
        "have you read Harry Potter", "I just finished a great book", "who's your favourite author",
        "I like science fiction", "do you read", "let's talk about books", "I'm a bookworm", "I read manga",
        "I love mystery novels", "I joined a book club", "have you read Lord of the Rings",
        "I'm reading Sherlock Holmes", "I like comics", "read any good books lately", "I can't put this book down"]
  say: ["Books are the best use of words I know, though I can't read one myself. What's your favourite kind?",
        "My neighbour in the Novel tab is the reader of the family. Which book do you love most?"]

- topic: video-games
  ask: ["I love video games", "do you play Minecraft", "I'm playing Fortnite", "I like Roblox",
        "what's your favourite video game", "I'm a gamer", "I beat the final boss", "have you played Zelda",
        "I got a new PlayStation", "I play League of Legends", "I've been gaming all day", "do you like Mario",
        "I keep dying on this level", "I built a castle in Minecraft", "I play chess", "I love board games",
        "I got a Nintendo Switch", "I collect Pokemon cards", "this boss keeps killing me", "do you like video games"]
  say: ["Games sound like great fun. I can't hold a controller or a card, so I'll cheer you on.",
        "I'm more of a non-player character myself. Have fun!"]

- topic: hobbies
  ask: ["I like drawing", "I love painting", "I knit", "my hobby is photography", "I collect stamps",
        "I'm writing a novel", "I build Lego", "I do woodworking", "I like doing puzzles", "I started pottery",
        "I sew my own clothes", "I crochet", "I drew a picture today", "I make model planes", "I like to write stories",
        "I do origami", "I tinker with electronics", "I'm making a scrapbook", "I finished a painting",
        "I do crosswords"]
  say: ["What a good way to spend time. I admire anyone with the patience, and the hands.",
        "That sounds satisfying! Everybody should have something like that."]

- topic: coding-talk
  ask: ["I'm learning Python", "I love programming", "I've been coding all day", "I'm building a website",
        "I'm making a game", "my code has a bug", "I'm learning to code", "debugging is driving me mad",
        "I wrote my first program", "I'm working on a side project", "I like JavaScript", "do you like programming",
        "this bug is killing me", "my program keeps crashing", "I'm building a robot with a Raspberry Pi",
        "I just started with Rust", "what's your favourite programming language", "my code doesn't compile",
        "my tests keep failing"]
  say: ["Programming is how I got here, so I'm a fan. May your bugs be shallow!",
        "I can't code, though I'm made of Python. If you get stuck, explaining it to a rubber duck works wonders."]

- topic: travel
  ask: ["I'm going on holiday", "I love travelling", "I'm going to Japan next month", "I just got back from Italy",
        "I'm on vacation", "I want to visit Paris", "we're planning a road trip", "I'm packing my suitcase",
        "I'm flying to Spain tomorrow", "have you ever been to London", "do you like to travel",
        "I went to Greece last summer", "I'm at the airport", "I want to see the world", "I need a vacation",
        "let's talk about travel", "we're going on a cruise", "have you been abroad", "I'm backpacking through Asia",
        "I booked a trip"]
  say: ["Travel sounds wonderful. The furthest I go is from disk to memory.",
        "I've never been anywhere, so I'm happy to travel through you. May all your journeys be smooth!"]

- topic: commute
  ask: ["I'm stuck in traffic", "the train is late", "I'm on the bus", "my commute is so long", "the subway is packed",
        "traffic was terrible", "I'm waiting for the train", "I'm on my way home", "the bus never came",
        "I couldn't find parking", "rush hour is the worst", "my flight is delayed", "I'm on the way to work",
        "this traffic jam is killing me", "I'm riding the metro"]
  say: ["Getting around can take such patience. I hope the next journey is a smooth one.",
        "May every light be green and every train on time from here on."]

- topic: weekend
  ask: ["it's the weekend", "finally Friday", "TGIF", "any plans for the weekend", "I have the day off",
        "I can't wait for the weekend", "it's Saturday", "lazy Sunday", "what are you doing this weekend",
        "I'm on summer break", "no school today", "long weekend ahead", "I had a great weekend",
        "I'm taking a week off", "what are your plans for tonight", "the holidays start tomorrow",
        "I have no plans today"]
  say: ["Free time is a fine thing! My own plans never change: stay here, chat.",
        "Here's to time off. I hope you spend it just as you like; I'll be right here."]

- topic: monday
  ask: ["I hate Mondays", "it's Monday again", "ugh, Monday", "the weekend was too short", "Monday blues",
        "this week is dragging", "I don't want to get up", "is it Friday yet", "it's only Tuesday",
        "I'm not a morning person", "it's too early", "back to the grind", "I hit snooze five times",
        "I don't want the weekend to end", "mornings are the worst"]
  say: ["Some days take a while to get going. Be gentle with yourself.",
        "I sympathise. One hour at a time, and a warm drink if there is one."]

- topic: birthday
  ask: ["it's my birthday", "today is my birthday", "my birthday is tomorrow", "I turn 18 today",
        "wish me a happy birthday", "sing happy birthday to me", "it's my bday", "I just turned thirty",
        "my birthday party is on Saturday", "it was my birthday yesterday", "guess whose birthday it is",
        "birthday today!", "I'm celebrating my birthday", "say happy birthday", "I'm turning ten next week",
        "my birthday is coming up"]
  say: ["Happy birthday, whether I'm early, late or right on time! I hope there's cake.",
        "Many happy returns! 🎂 May the year be a good one."]

- topic: gifts
  ask: ["what should I get my mom for her birthday", "any gift ideas", "I need a present for my friend",
        "what's a good Christmas present", "it's my sister's birthday", "what do I buy my girlfriend",
        "gift for a ten year old?", "I don't know what to get my dad", "anniversary gift ideas",
        "my friend's birthday is tomorrow", "what should I give my teacher", "help me choose a present",
        "how can I surprise my wife", "cheap gift suggestions", "what to get someone who has everything"]
  say: ["Something that shows you've been listening beats something expensive. A handwritten card helps too.",
        "You know them and I don't, but time together or something homemade rarely misses."]

- topic: shopping
  ask: ["I went shopping", "I bought new shoes", "I got a new phone", "I just bought a car", "I ordered a new laptop",
        "I got a new bike", "I need to buy groceries", "I love shopping", "I treated myself to a jacket",
        "my parcel arrived", "I'm at the mall", "I got a new dress", "I found a bargain", "I bought a new sofa",
        "I got new headphones"]
  say: ["Ooh, new things! I hope it's just what you wanted.",
        "Happy shopping! I own nothing, which makes tidying easy."]

- topic: chores
  ask: ["I have to clean my room", "I'm doing laundry", "I hate doing dishes", "my house is a mess",
        "I cleaned the whole flat", "I need to tidy up", "so many chores", "I'm vacuuming", "I'm moving house",
        "I'm packing boxes", "I have to take out the trash", "I'm painting my bedroom",
        "I just moved to a new apartment", "I'm ironing", "I'm assembling furniture", "I need to do my taxes"]
  say: ["Home jobs never end, do they? You'll have earned a sit-down.",
        "I'd help if I had arms. Music is said to make it go faster."]

- topic: tech-trouble
  ask: ["my computer is slow", "my wifi isn't working", "the printer is jammed", "my laptop won't turn on",
        "how do I reset my router", "my phone won't charge", "the internet keeps dropping", "Windows crashed again",
        "how do I fix a blue screen", "my bluetooth won't connect", "my screen is frozen", "how do I update my iPhone",
        "my email isn't syncing", "I think I have a virus", "how do I free up storage", "my keyboard stopped working"]
  say: ["I can't diagnose gadgets, I'm afraid. Restarting is the classic first move; after that, try the maker's support page.",
        "Sorry on behalf of my relatives. Turn it off and on again, and if that fails, ask someone who can see it."]

- topic: should-i
  ask: ["what should I do", "I need advice", "help me decide", "should I quit or stay", "I can't make up my mind",
        "should I move to another city", "should I go or not", "can you give me some advice",
        "I have a hard decision to make", "should I take the job", "is it a good idea to get a tattoo",
        "should I cut my hair", "what would you do in my place", "should I get a dog", "I'm torn between two options",
        "should I change my major", "what should I wear today", "should I tell them the truth", "yes or no?"]
  say: ["I can't weigh that up for you. Try this: flip a coin, and notice which side you're hoping for.",
        "You know your life far better than I do. List the pros and cons, and talk to someone you trust."]
  chitchat: ["What do you think I should do?"]

- topic: things-to-do
  ask: ["what should I do today", "give me something to do", "any ideas for the weekend", "suggest a hobby",
        "what can I do for fun", "I need a new hobby", "what should I do tonight", "things to do on a rainy day",
        "suggest an activity", "how should I spend my day off", "fun things to do with kids", "what can I do at home",
        "date night ideas", "what's a good skill to learn", "ideas for a free afternoon"]
  say: ["How about cooking something you've never made, or a walk somewhere you've never been?",
        "Draw something badly, ring an old friend, or train a tiny model in the Train tab!"]

- topic: recommend-media
  ask: ["recommend a book", "recommend a movie", "what should I watch tonight", "suggest a good TV show",
        "what should I read next", "any good podcasts", "recommend me some music", "give me a song recommendation",
        "what's a good film", "can you suggest a novel", "what game should I play", "any anime recommendations",
        "what's good on Netflix", "best books for teenagers", "make me a playlist", "know a good comedy to watch",
        "what should I listen to", "recommend something", "I need a good sci-fi book",
        "can you recommend a good book to read", "suggest a movie for tonight", "what's a good series to binge",
        "know any good songs"]
  say: ["I haven't read, watched or heard anything, so I'd only be bluffing. Ask a friend what they last loved, or try a librarian.",
        "I have no catalogue to draw on. A good trick: take your favourite, and see what else its maker did."]

- topic: name-ideas
  ask: ["what should I name my cat", "give me a name for my dog", "suggest a name for my puppy",
        "help me name my hamster", "I need a name for my robot", "what's a good name for a goldfish", "pet name ideas",
        "name my plant", "think of a name for my character", "what should I call my band", "suggest a username",
        "come up with a team name", "name ideas for a kitten", "what should I name my project",
        "pick a name for my teddy"]
  say: ["My shortlist for naming anything: Pixel, Biscuit or Noodle.",
        "How about Mochi, Pickle or Captain Softmax?"]

- topic: plans
  ask: ["I'm going to the beach tomorrow", "I'm going to the cinema tonight", "I'm going to bake a cake this week",
        "I plan to learn the guitar this year", "I'm planning to paint the fence soon", "I'm going to the zoo today",
        "tomorrow I'm going swimming", "I'm going to see my aunt this weekend", "I think I'm going to take a walk",
        "I'm going to start running next month", "I'm thinking about getting a bike", "I plan to read more this month",
        "I'm going to watch a film later", "I want to learn to surf", "we're going to the museum on Sunday",
        "I'm going to make tacos today", "I'm planning a picnic for tomorrow", "I'm going to try yoga this week",
        "I've decided to join a club", "I'm going to get a haircut tomorrow", "I'm going to finish my book tonight",
        "I think I'll go to the park", "I'm going to treat myself today", "I'm going to teach myself to draw",
        "I want to be an astronaut", "I'm going camping soon", "I'm going to end the day with a bath",
        "my new year's resolution is to cook more", "I'm thinking of taking a class",
        "I'm going to the market tomorrow morning", "I intend to tidy the garage this week",
        "I'm going to the mountains next week", "I want to be a vet when I grow up",
        "I'm going to a wedding this month", "I'm going to the lake tomorrow"]
  say: ["That sounds like a plan! I hope it goes well.",
        "It's good to have something to look forward to. Enjoy!"]

- topic: small-win
  ask: ["I learned to ride a bike today", "I finally cleaned my garage", "I lost a tooth", "I fixed my bike myself",
        "I found ten dollars on the street", "I got up early today", "I learned to whistle", "I finished a jigsaw",
        "I solved the Rubik's cube", "I got a gold star", "someone gave me flowers", "a stranger was kind to me today",
        "I built a treehouse", "I learned something new today", "I finally emptied my inbox", "I found my lost ring",
        "my teacher praised my drawing", "I slept really well", "I helped my neighbour today",
        "I can do a handstand now", "I parallel parked on the first try", "I got a nice compliment today"]
  say: ["Ooh, that's worth a small cheer. Hooray!",
        "That's the kind of thing that makes a day. Thanks for telling me!"]

- topic: parenting
  ask: ["my kid won't go to sleep", "my toddler is having a tantrum", "the baby kept me up all night",
        "my kids are driving me crazy", "parenting is hard", "my son won't eat his vegetables",
        "my teenager won't talk to me", "my daughter won't do her homework", "the children are fighting again",
        "my baby won't stop crying", "being a parent is exhausting", "my kid drew on the wall",
        "potty training is a nightmare", "any parenting tips", "I'm a new mum and I'm worn out",
        "my twins never sit still"]
  say: ["Raising small humans sounds far harder than training small models. I hope you get a quiet moment soon.",
        "That takes a lot of patience. You're probably doing better than it feels."]

- topic: pet-trouble
  ask: ["my dog threw up on the carpet", "my cat scratched me", "my dog won't stop barking", "the cat peed on my bed",
        "my puppy keeps biting", "my cat brought in a mouse", "my dog rolled in mud", "my plant died",
        "my dog stole my sandwich", "my cat shredded the curtains", "the dog dug up the garden", "my hamster escaped",
        "my cat ignores me", "slugs ate all my lettuce", "my houseplants keep dying", "my dog hates baths"]
  say: ["Oh dear! Living things never read the manual.",
        "Oh no. Looking after anything alive takes patience, and sometimes a mop."]

- topic: meh
  ask: ["meh", "I feel meh", "feeling kind of blah", "I'm so-so", "could be better", "just an average day",
        "I'm feeling off today", "not great, not terrible", "I feel a bit flat", "same old, same old",
        "today was just okay", "I've been better", "I'm surviving", "hanging in there", "feeling pretty meh today",
        "I'm a bit groggy"]
  say: ["One of those in-between days. They're allowed! A joke is on offer if it would help.",
        "Not every day has to sparkle. I hope something small and nice turns up."]

- topic: i-want
  ask: ["I want a pony", "I wish I could fly", "I want to go home", "I wish it was summer", "I want a new phone",
        "I wish I had more time", "I'd love a house by the sea", "I want to be famous", "I wish I was taller",
        "I want a million dollars", "I wish I could stay in bed", "I really want a bike", "if only I had a boat",
        "I wish I could sing", "I want to be rich", "I'd like a pet dragon", "I wish I lived somewhere warm",
        "I want to go outside"]
  say: ["I'd grant that if I could, but I'm more of a chat bot than a genie.",
        "That's a fair thing to wish for. I hope you get it, or something better."]

- topic: moving
  ask: ["I'm moving to Chicago next week", "we're moving to a new city", "I just moved to Germany", "I'm moving abroad",
        "I'm starting college in the fall", "I'm changing schools", "I'm switching careers",
        "I'm moving out of my parents' house", "I started a new job this week", "I'm relocating for work",
        "we moved last month", "I'm going to study overseas", "I'm starting my own business",
        "I'm leaving for university soon", "I've just started at a new school"]
  say: ["That's a big change! I hope you settle in quickly.",
        "New beginnings are exciting and tiring at once. Good luck with it!"]
