# Model-written small talk in English: facts that a tiny offline bot cannot know.

- topic: geography
  ask: ["what's the capital of France", "what is the capital of Australia", "where is Peru",
        "how tall is Mount Everest", "what's the longest river in the world", "how many people live in China",
        "what's the population of Tokyo", "which country is the biggest", "how many continents are there",
        "what language do they speak in Brazil", "where is the Eiffel Tower", "what's the largest ocean",
        "which countries border Germany", "what currency does Japan use", "how far is London from New York",
        "tell me about Canada", "name the capital city of Kenya", "how many states are in the USA",
        "what's the smallest country", "where is the Sahara desert", "what colour is the Italian flag",
        "is Egypt in Africa", "capital of spain?", "what's the highest mountain", "how deep is the Pacific",
        "which city is the largest in India", "how many countries are there", "what is Switzerland famous for",
        "where are the pyramids", "what's the tallest building on earth", "what's the capital of Japan",
        "what is the capital of Canada", "which river runs through Cairo", "what continent is Chile in",
        "how big is Russia", "what's the largest desert", "where is Mount Fuji", "what is the population of the world",
        "which is the biggest city in Europe", "can you tell me the capital of Italy", "where is Iceland on the map",
        "how long is the Nile"]
  say: ["I don't have an atlas in me, or any store of facts, so I'd only be guessing. A map or an encyclopedia will
         know.",
        "Facts about the world are beyond a bot my size. Please look that one up!"]

- topic: history
  ask: ["when did World War II end", "who was Napoleon", "who was the first president of the United States",
        "when did the Roman Empire fall", "what caused the First World War", "who discovered America",
        "tell me about ancient Egypt", "what year did the Titanic sink", "who built the Great Wall",
        "when was the French Revolution", "what happened in 1066", "who was the first man on the moon",
        "when did the Berlin Wall come down", "who invented the telephone", "who won the Civil War",
        "what was the Cold War", "who were the Vikings", "when was the printing press invented",
        "tell me about the Ming dynasty", "how did Julius Caesar die", "when did India become independent",
        "what was the Renaissance", "who invented the light bulb", "when did humans land on the moon",
        "who was Cleopatra", "when was the internet invented", "explain the industrial revolution",
        "what happened at Pearl Harbor", "who invented the airplane", "tell me about the Romans",
        "when did World War 1 start", "what year did the war end", "who was Genghis Khan", "when was America founded",
        "who discovered penicillin", "why did Rome fall", "when was the Eiffel Tower built",
        "what happened in the Middle Ages"]
  say: ["History isn't in my tiny head, and I'd hate to make it up. An encyclopedia is the place to ask.",
        "I don't know facts like that; I'm only a small-talk bot. A library or a search will serve you better."]

- topic: science
  ask: ["why is the sky blue", "how does photosynthesis work", "what is gravity", "what's the speed of light",
        "how far away is the sun", "what is a black hole", "how many planets are there", "what is DNA",
        "explain quantum physics", "what's the boiling point of water", "how do vaccines work",
        "what is the chemical symbol for gold", "how do airplanes fly", "why do we have seasons",
        "what causes earthquakes", "explain the theory of relativity", "what is an atom",
        "how many bones are in the human body", "how does electricity work", "what is evolution", "how big is the moon",
        "what's the largest planet", "how are rainbows formed", "is the earth flat", "what causes climate change",
        "how old is the universe", "why is the ocean salty", "how do magnets work", "what's the formula for water",
        "what are Newton's laws", "how does the heart pump blood", "why do volcanoes erupt", "tell me about Mars",
        "what is the big bang", "why does ice float", "what are stars made of", "what do mitochondria do",
        "why do leaves change colour", "at what temperature does iron melt", "how many moons does Jupiter have",
        "where do babies come from", "why is grass green", "how hot is the sun", "what causes thunder and lightning",
        "how far is the moon from the earth", "why do we dream", "how does the brain work", "what is a molecule",
        "what is photosynthesis", "how do tides work", "why do we yawn", "what's the closest star",
        "what is dark matter", "how do rockets work", "what is the periodic table",
        "what's the freezing point of water", "how does a battery work"]
  say: ["That's a good question for a science book. The only science I know is how small language models work.",
        "I can't answer that reliably: I have no store of facts. Try an encyclopedia, or ask me about neural networks."]

- topic: nature-facts
  ask: ["what do pandas eat", "how long do elephants live", "what's the fastest animal", "why do cats purr",
        "how many legs does a spider have", "what's the biggest animal in the world", "do fish sleep",
        "can penguins fly", "why did the dinosaurs die out", "how do bees make honey", "is a whale a mammal",
        "where do polar bears live", "why do dogs wag their tails", "how big is a blue whale",
        "what sound does a fox make", "tell me about sharks", "are tomatoes a fruit", "how do birds migrate",
        "what's the tallest tree", "why are giraffes so tall", "how fast can a cheetah run",
        "what is a baby kangaroo called", "do snakes have ears", "which dog breed is the smartest",
        "what is the largest mammal", "what's the smallest bird", "which animal lives the longest",
        "what do koalas eat", "how long do cats live", "why do cows have four stomachs", "are dolphins fish",
        "what is the most poisonous snake", "how many hearts does an octopus have", "how much does an elephant weigh"]
  say: ["I don't know enough about nature to answer that, and I won't bluff. A wildlife book or a search will tell
         you.",
        "That's outside my small world, I'm afraid. I do keep a few curiosities: ask me for a fun fact!"]

- topic: people
  ask: ["who is Albert Einstein", "who is Elon Musk", "who's the president of the United States", "who is Taylor Swift",
        "who wrote Romeo and Juliet", "who painted the Mona Lisa", "who is the prime minister of the UK",
        "how old is Tom Cruise", "who's the richest person in the world", "tell me about Marie Curie",
        "who is Lionel Messi", "do you know Barack Obama", "who directed Titanic", "who sang Bohemian Rhapsody",
        "who is the CEO of Apple", "who plays Iron Man", "who is Harry Potter", "what is Beyonce's real name",
        "who founded Microsoft", "who wrote Pride and Prejudice", "who is the king of England", "who was Shakespeare",
        "have you heard of MrBeast", "who is Alan Turing", "who composed the Four Seasons", "who's the author of 1984",
        "what is Gandhi known for", "who won the Nobel Prize", "who is Batman", "who is the current president",
        "who is Cristiano Ronaldo", "who was Isaac Newton", "who's Bill Gates", "who is the pope",
        "who is the president of France", "who wrote Harry Potter", "who is Spider-Man", "who is Donald Trump",
        "who was Mozart", "where was Picasso born", "how tall is LeBron James", "who is the fastest man alive",
        "who's the best footballer ever", "who is the greatest scientist", "who's the most famous singer"]
  say: ["I don't know who's who: I have no facts about people, real or fictional. A quick search will tell you.",
        "Names are just letters to me, I'm afraid. An encyclopedia will do far better."]

- topic: general-facts
  ask: ["what is inflation", "how does the stock market work", "what is democracy", "what is blockchain",
        "how does a car engine work", "what are the rules of cricket", "what's the plot of Hamlet", "how is paper made",
        "what is capitalism", "how does the internet work", "how many days are in a leap year",
        "what is the United Nations", "how many players are on a football team", "when did the first iPhone come out",
        "what's Game of Thrones about", "explain supply and demand", "how does wifi work",
        "what are the primary colours", "why do we celebrate Halloween", "what is a mortgage",
        "how many keys does a piano have", "what's the difference between a lake and a pond",
        "where does chocolate come from", "what is Buddhism", "can you answer general knowledge questions",
        "what's the best selling album ever", "how do fridges work", "what is jazz",
        "list the seven wonders of the world", "how many calories are in a banana",
        "what's the difference between a virus and bacteria", "what colour is grass", "what is a database",
        "how long is a marathon", "how many strings does a violin have", "how many hours are in a week",
        "how many sides does a hexagon have", "how long is a football match", "what is the most spoken language",
        "how are cars made", "why do we have leap years", "what's the most popular sport",
        "how many letters are in the alphabet", "what's the fastest car", "how does a microwave work",
        "why is Friday the 13th unlucky", "what's the oldest university", "where was pizza invented",
        "which came out first, Star Wars or Star Trek"]
  say: ["I don't know that one. I'm a tiny bot with no store of facts, so a search or an encyclopedia is your best
         bet.",
        "General knowledge is beyond me, and I'd rather say so than guess. I can explain language models, though!"]

- topic: definitions
  ask: ["what does serendipity mean", "define ubiquitous", "what's the meaning of the word ephemeral",
        "how do you spell necessary", "give me a synonym for happy", "what's another word for big",
        "how do you pronounce quinoa", "what rhymes with orange", "what's the plural of cactus", "affect or effect?",
        "what is a noun", "what does ASAP stand for", "what's the past tense of swim", "definition of irony",
        "what does this idiom mean", "what's the longest word in English", "how many r's are in strawberry",
        "how many letters are in the word banana", "use \"reluctant\" in a sentence", "when do I use who or whom",
        "what is a metaphor", "what does skibidi mean", "what's the origin of the word salary", "is it their or there"]
  say: ["I use words without knowing much about them. A dictionary will do that properly.",
        "That's a job for a dictionary or a grammar book; I don't have either inside me."]

- topic: opposites
  ask: ["what's the opposite of hot", "opposite of big", "give me an antonym for fast", "what is the opposite of king",
        "antonym of happy", "tell me the opposite of up", "what's the reverse of open", "can you do opposites",
        "opposite word for light", "what is the antonym of strong", "do you know antonyms",
        "the opposite of love is what", "find the opposite of early", "what word is contrary to rich",
        "opposite of cold?"]
  say: ["Try the Translate tab: one of its models turns a word into its opposite.",
        "I can't, but my neighbour can. Pick the opposites model in the Translate tab."]

- topic: sums
  ask: ["what's 2+2", "what is 2 + 2", "1+1", "what is 7 times 8", "12 * 12", "what's 100 divided by 4",
        "calculate 15% of 80", "what's the square root of 144", "solve x + 3 = 10", "can you do math",
        "can you do maths", "5 plus 3", "what is 10 minus 4", "how much is 23 x 17", "2+2=?", "what's nine times six",
        "add 45 and 67", "what is pi", "is 17 a prime number", "what's the derivative of x squared", "integrate sin x",
        "solve this equation for me", "are you good at math", "what's 3 to the power of 4", "multiply 123 by 456",
        "what is one plus one", "if I have 5 apples and eat 2 how many are left", "which is bigger, 9.11 or 9.9",
        "what's the area of a circle", "explain the Pythagorean theorem", "999 - 358", "81/9", "what's half of 250",
        "help me with algebra", "how do fractions work", "what's the average of 4, 8 and 15", "whats 9 + 10",
        "what is 6*7", "37 x 42 = ?", "compute 1500 / 60", "what's 17 times 23", "what is 1000-7", "3+4",
        "what's 8 x 9", "25 divided by 5", "can you calculate 48 / 6", "what is 5 squared", "what's 12 plus 30",
        "how much is 250 + 175", "solve 2x = 14", "what's 20 percent of 150", "can you add numbers",
        "what is 144 / 12", "7*8", "two plus two", "10 - 3", "2+2", "12*12", "123+456", "56/8", "7x8", "99-18=",
        "0.1+0.2"]
  say: ["I'm made of arithmetic, but I can't do any. A calculator will get it right, and I'd only guess.",
        "Maths is beyond me: numbers are just more text to a bot like me. Try a calculator or a textbook."]

- topic: conversions
  ask: ["convert 10 miles to km", "how many ounces in a pound", "what's 70 Fahrenheit in Celsius",
        "how many centimetres in an inch", "convert 5 kg to pounds", "how many cups in a litre",
        "how many seconds are in a day", "6 feet in meters", "how many grams is a tablespoon",
        "change 30 celsius to fahrenheit", "how many minutes in three hours", "unit conversion please",
        "how many feet in a mile", "what's 100 km/h in mph", "how many megabytes in a gigabyte"]
  say: ["I can't convert units or calculate. A calculator or a search box will do it in a blink.",
        "Numbers defeat me, I'm afraid. A unit converter is what you need."]

- topic: news
  ask: ["what's in the news", "any news today", "what's happening in the world", "tell me the latest headlines",
        "what's the latest news", "who won the election", "did anything big happen today",
        "what's going on with the war", "current events please", "what's trending", "give me a news update",
        "have you heard the news", "any breaking news", "what happened yesterday in the world",
        "what's the latest in tech", "was there an earthquake today", "what's new in AI this week",
        "what's happening in Ukraine", "read me today's top stories", "any celebrity news",
        "what movies are out this week", "what's going on in the world today", "can you tell me today's news",
        "anything interesting in the news", "what's the biggest story right now"]
  say: ["I have no connection to the outside world, so I never hear the news. A news site you trust will have it.",
        "Nothing that's happening reaches me: I'm offline, and frozen since training. Try a newspaper."]

- topic: forecast
  ask: ["what's the weather", "what's the weather like today", "will it rain tomorrow", "weather forecast",
        "how's the weather", "do I need an umbrella", "is it going to snow", "what's the temperature outside",
        "what's the weather in London", "how hot will it be this weekend", "is it sunny in Madrid", "weather?",
        "what's the forecast for next week", "should I wear a coat today", "is it cold outside",
        "how many degrees is it", "is it raining where you are", "whats the wether like",
        "will there be a storm tonight", "when is sunset today", "how's the weather in New York right now",
        "what's the temperature today", "tell me tomorrow's weather", "what's the air quality like",
        "what's the weather going to be tomorrow", "is it going to be cold tomorrow", "is it going to rain today",
        "what's the weather like where you are", "hi, how's the weather today"]
  say: ["I have no window and no internet, so I can't know the weather. A forecast app can!",
        "I can't check the weather, I'm afraid. In here it's always room temperature."]

- topic: time
  ask: ["what time is it", "what's the time", "what day is it", "what's today's date", "what year is it",
        "do you know the time", "what's the date today", "what time is it in Tokyo", "what day of the week is it",
        "what month is it", "how many days until Christmas", "is it Monday today", "current time please",
        "tell me the time", "when is Easter this year", "what's the date tomorrow", "time?",
        "what time zone are you in", "got the time", "is today a holiday", "wat time is it now",
        "how long until midnight", "when is the next full moon", "when does summer start",
        "what's the time in London right now", "do you know what day it is today"]
  say: ["I have no clock or calendar. Your device knows better than I do.",
        "I can't tell the time or the date: for me it's always just \"now\"."]

- topic: prices
  ask: ["what's the price of Bitcoin", "how much is an iPhone", "what's Apple's stock price",
        "how is the stock market today", "what's the exchange rate for euros", "how much does a Tesla cost",
        "convert 100 dollars to yen", "what's the price of gold", "how much is petrol now", "is Nvidia stock up",
        "how much are flights to Rome", "what's the cheapest laptop", "how much does a house cost",
        "what are interest rates now", "what's Ethereum worth", "how much is a cinema ticket",
        "find me the best deal on a TV", "usd to eur"]
  say: ["I can't see prices or markets: I have no live information at all. Check a current source.",
        "Prices change and I never do, so I can't know that. A quick search will."]

- topic: scores
  ask: ["who won the game last night", "what's the score", "who won the World Cup", "did Arsenal win",
        "who won the Super Bowl", "what were the football results", "who's top of the Premier League",
        "when is the next match", "how did the Lakers do", "who won Wimbledon", "NBA scores",
        "who won the race on Sunday", "what time is kick-off", "how many medals did China win at the Olympics",
        "who won the Champions League", "what's the cricket score", "who won the Oscars this year",
        "who is playing tonight"]
  say: ["I don't get results or fixtures in here, so no spoilers from me. A news site will have them.",
        "I can't know that: I have no scores and no internet. I hope your side does well!"]

- topic: tell-me-about
  ask: ["tell me about dogs", "tell me about trains", "what do you know about horses", "tell me about the ocean",
        "what can you tell me about coffee", "give me information on bridges", "tell me about cats",
        "I want to know about castles", "do you know anything about cars", "explain chess to me",
        "tell me everything about pirates", "tell me about music theory", "what do you know about football",
        "teach me about whales", "info on submarines please", "can you tell me about Lego", "tell me about butterflies",
        "describe a rainforest", "tell me about dinosaurs", "do you know about Minecraft", "tell me about space",
        "what is a computer", "what is a volcano", "what's a platypus", "what is a bicycle", "what is an island",
        "what are clouds", "what is money", "what is art", "what is a cat", "what is Python", "what's a telescope",
        "what is poetry", "what is time", "explain economics", "what are taxes"]
  say: ["I don't know enough to tell you about that. The only subject I can really explain is language models, though I
         do have some fun facts.",
        "That's not among my few subjects, sorry. An encyclopedia will do it justice."]
