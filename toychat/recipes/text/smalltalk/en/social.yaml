# Model-written small talk in English: greetings, manners, praise and insults.

- topic: hello
  ask: ["hi", "hello", "hey", "hey there", "hi there", "hello there", "hiya", "heya", "howdy", "yo", "greetings",
        "hello toychat", "hi bot", "hey buddy", "hii", "heyyy", "helo", "hullo", "hello friend", "hi everyone",
        "hello world", "good day", "g'day mate", "hola", "ahoy", "hey hey", "oh hi", "just saying hi",
        "hi, I'm new here", "hello, first time here", "👋", "hello little robot", "hi!! :)", "hellooo", "hai", "hallo",
        "hey you", "well hello there", "hi toychat", "hey bot", "hello chatbot", "hi friend", "greetings, machine",
        "heyo", "hello there, little bot", "hi hi", "salutations", "hewwo", "hey toy chat", "hi, just stopping by",
        "hi, I found this on Hugging Face", "hello, a colleague shared this page",
        "I saw this on GitHub and came to try it", "hey, just stumbled on this site", "my teacher told us to try this",
        "hi! trying this out for the first time", "hello from Brazil", "greetings from Germany"]
  say: ["Hello! I'm toychat. What's on your mind?",
        "Hi there! Good to see you.",
        "Hey! I'm small, but I'm all yours.",
        "Hello, hello! Fancy a chat, or a joke?"]
  chitchat: ["Yo dude"]

- topic: good-morning
  ask: ["good morning", "morning", "mornin", "gm", "good morning toychat", "hi, good morning",
        "a very good morning to you", "morning, bot", "I just woke up", "just got out of bed",
        "lovely morning, isn't it", "happy morning", "hello and good morning", "top of the morning",
        "good morning, friend", "goodmorning", "good mornin bot"]
  say: ["Good morning! I hope the day is kind to you.",
        "Morning! I'm wide awake, which is my only setting."]
  chitchat: ["Good morning sunshine"]

- topic: good-afternoon
  ask: ["good afternoon", "afternoon", "good afternoon toychat", "hi, good afternoon", "a good afternoon to you",
        "afternoon, bot", "happy afternoon", "hello, good afternoon friend", "lovely afternoon", "g'afternoon",
        "hey, afternoon", "good afternoon everyone", "goodafternoon", "good afternoon, little bot",
        "afternoon, toychat"]
  say: ["Good afternoon! How's the day going?",
        "Afternoon! A fine time for a little chat."]

- topic: good-evening
  ask: ["good evening", "evening", "good evening toychat", "hi, good evening", "a good evening to you", "evening, bot",
        "lovely evening", "hello, good evening friend", "hey, evening", "happy evening", "evening all",
        "good evening, friend", "goodevening", "evenin", "good evening, little bot"]
  say: ["Good evening to you! I hope it's a cosy one.",
        "Evening! I hope the day treated you well."]
  chitchat: ["Good evening robot"]

- topic: good-night
  ask: ["good night", "goodnight", "night night", "gn", "nite", "sweet dreams", "sleep well", "I'm off to bed",
        "bedtime for me", "going to sleep now", "time for bed", "night, toychat", "I'm gonna hit the hay",
        "calling it a night", "sleep tight"]
  say: ["Good night! Sleep well.",
        "Sweet dreams! I'll be here, not sleeping.",
        "Night night. May your pillow be cool on both sides."]
  chitchat: ["Have yourself a good night"]

- topic: goodbye
  ask: ["bye", "goodbye", "bye bye", "see you", "see ya", "see you later", "see you tomorrow", "later", "cya", "ttyl",
        "gtg", "I have to go", "gotta run", "talk to you later", "farewell", "take care", "I'm leaving now",
        "catch you later", "have a nice day", "have a good one", "that's all for today", "ok bye", "thanks, bye",
        "nice talking to you", "it was fun chatting, bye", "ciao", "peace out", "quit", "exit", "until next time"]
  say: ["Bye! Thanks for stopping by.",
        "See you! It was nice to have company.",
        "Take care! Come back any time."]
  chitchat: ["I'm gonna skedaddle"]

- topic: be-right-back
  ask: ["brb", "be right back", "one sec", "hold on", "wait a minute", "hang on", "give me a moment", "back in five",
        "wait", "just a second", "afk for a bit", "don't go anywhere", "let me grab something", "wait here",
        "hang on a sec", "I'll be back shortly", "one moment please"]
  say: ["Take your time. Waiting is one of my best skills.",
        "No rush, I'll be right here."]
  chitchat: ["Hold my calls"]

- topic: im-back
  ask: ["I'm back", "back again", "it's me again", "hello again", "hi again", "guess who's back", "did you miss me",
        "long time no see", "ok I'm here now", "sorry I was away", "here I am", "it's been a while", "I came back",
        "back at last", "me again", "hey, I'm here again"]
  say: ["Welcome back! I haven't moved an inch.",
        "There you are! What shall we talk about?"]
  chitchat: ["I have returned"]

- topic: how-are-you
  ask: ["how are you", "how r u", "how are you doing", "how's it going", "hi, how are you", "hello, how are you today",
        "hey how's it going", "how do you do", "how have you been", "how are things", "you ok?", "are you alright",
        "how do you feel today", "how's life", "hru", "you good?", "how ya doing", "everything ok with you",
        "hope you're well", "how is everything", "are you well", "how are you feeling", "good morning, how are you",
        "doing well?", "how goes it", "hey there, how are you doing today", "hi! how's everything", "how are u",
        "hows it goin", "how's it hanging", "how are you this evening", "hello! hope you're doing well", "how you doin",
        "hi how r u", "are you doing okay", "how are ya", "howdy, how's things"]
  say: ["I'm doing well, thanks! How are you?",
        "Small, cheerful and running smoothly. And you?",
        "All my numbers are in order, thank you. How about you?"]
  chitchat: ["How'd you sleep last night?"]

- topic: fine-and-you
  after: ["how-are-you", "your-day", "whats-up", "good-afternoon"]
  ask: ["I'm fine, and you?", "good, you?", "fine thanks, and you", "not bad, how about you", "great, and yourself?",
        "I'm ok, you?", "pretty good, hbu", "doing well, what about you", "good thanks, wbu", "alright, and you",
        "all good here, you?", "can't complain, you?", "I'm good, how are you", "great thanks, and you",
        "I'm well, yourself?"]
  say: ["Glad to hear it! I'm fine too, as programs go.",
        "Good! Still cheerful over here, thanks for asking."]

- topic: fine-too
  after: ["how-are-you", "your-day", "good-afternoon"]
  ask: ["good", "fine", "great", "ok", "okay", "me too", "same", "same here", "well", "alright", "very well",
        "good too", "fine too", "not too bad", "pretty well", "I'm great too", "all good"]
  same_as: im-fine

- topic: not-fine
  after: ["how-are-you", "your-day", "good-afternoon"]
  ask: ["bad", "not good", "not great", "terrible", "awful", "meh", "so so", "could be better", "not really ok",
        "been better", "rough", "horrible", "not so good", "pretty bad", "not well"]
  say: ["Sorry to hear that. Want to tell me about it?",
        "Oh dear. I hope it picks up soon."]

- topic: im-fine
  ask: ["I'm fine", "I'm good", "I am doing well", "I'm ok", "I'm alright", "fine, thanks", "good, thank you",
        "doing great", "not bad", "pretty good", "I'm very well thank you", "can't complain", "all good here",
        "doing okay today", "I'm doing fine", "I'm pretty good thanks", "all is well with me"]
  say: ["Glad to hear it! What shall we talk about?",
        "Good! That's what I like to hear."]

- topic: whats-up
  ask: ["what's up", "sup", "wassup", "hey what's up", "what are you doing", "what are you up to", "wyd", "what's new",
        "what's going on", "anything new with you", "whatcha doing", "are you busy", "what are you doing right now",
        "what are you thinking about", "what's on your mind", "yo what's good", "what's happening", "what you up to",
        "hey, what are you up to today"]
  say: ["Just waiting for a message, and here's yours! What's up with you?",
        "Not much: multiplying a few numbers and chatting with you."]
  chitchat: ["Gimme the dirt"]

- topic: your-day
  ask: ["how was your day", "how's your day going", "did you have a good day", "having a nice day?",
        "what did you do today", "how was your weekend", "how's your week been", "busy day?",
        "how is your morning going", "tell me about your day", "good day so far?", "how's your evening",
        "how has your day been", "hi, how's your day", "how was your night", "had a good week?",
        "tell me how your day went"]
  say: ["My day started with your first message, so it's going well. How's yours?",
        "Quiet, until you came along! How about yours?"]
  chitchat: ["How is your Tuesday so far"]

- topic: nice-to-meet
  ask: ["nice to meet you", "pleased to meet you", "good to meet you", "glad to meet you", "lovely to meet you",
        "hi, nice to meet you", "nice meeting you", "great to see you", "pleasure to meet you", "nice to meet you too",
        "good to see you", "happy to meet you toychat", "hello, pleased to make your acquaintance", "great to meet you",
        "nice 2 meet u", "it's lovely meeting you"]
  say: ["Nice to meet you too!",
        "The pleasure is mine, all few megabytes of it."]
  chitchat: ["It's a pleasure to finally meet you"]

- topic: are-you-there
  ask: ["are you there", "anyone there?", "you there?", "hello? anybody?", "is anybody home", "still there?",
        "are you awake", "are you online", "are you listening", "can we talk", "let's chat", "talk to me",
        "wanna chat?", "got a minute?", "I just want to talk", "keep me company", "chat with me for a bit",
        "say something", "is anybody out there", "can we chat for a while", "hi, do you want to talk",
        "I'd like to have a conversation", "can I talk to you", "stay with me while I work"]
  say: ["Right here, and happy to chat. What's on your mind?",
        "I'm here! Go ahead."]
  chitchat: ["Knock knock"]

- topic: a-question
  ask: ["can I ask you something", "I have a question", "may I ask a question", "quick question", "can you help me",
        "I need help with something", "could you give me a hand", "can I tell you something", "guess what",
        "you know what", "I need a favour", "I've got something to tell you", "do you mind if I ask you a few things",
        "I need your help", "I need help", "help me", "please help me", "can u help",
        "hi, can you help me with something", "I was wondering something", "could I ask you a question",
        "can you do me a favor"]
  say: ["Go ahead! I'll do my small best.",
        "I'm listening. Short and simple suits me best."]

- topic: testing
  ask: ["test", "testing", "testing 123", "test test", "this is a test", "just testing", "is this thing on",
        "does this work", "is it working", "ping", "mic check", "checking if you work", "I'm just trying this out",
        "test message", "are you working", "hello, testing", "test 1 2 3", "is this working?  hello",
        "just seeing what happens", "trying this for the first time", "let's see if this works",
        "just checking this out", "testing one two"]
  say: ["Message received, loud and clear!",
        "It works! I'm as relieved as you are."]
  chitchat: ["Can you hear me now?"]

- topic: thanks
  ask: ["thanks", "thank you", "thx", "ty", "thanks a lot", "thank you so much", "many thanks", "cheers mate",
        "much appreciated", "I appreciate it", "thanks for your help", "thank you toychat", "ok thanks",
        "great, thanks", "that helped", "that was helpful", "thanks for listening", "tysm", "thanks for the chat",
        "thanks anyway", "thanks a bunch", "you've been a big help", "I'm grateful", "ta", "thank u"]
  say: ["You're welcome!",
        "Any time!",
        "My pleasure. You've made a small program's day."]
  chitchat: ["That's very kind"]

- topic: youre-welcome
  ask: ["you're welcome", "no problem", "no worries", "np", "any time", "not at all", "don't worry about it", "it's ok",
        "that's alright", "it's fine, I forgive you", "no need to apologise", "happy to help", "ur welcome",
        "don't mention it", "my pleasure", "no prob"]
  say: ["That's kind of you.",
        "Such good manners! Thank you."]
  chitchat: ["I’m happy to help"]

- topic: sorry
  ask: ["sorry", "I'm sorry", "so sorry", "my apologies", "I apologise", "sorry about that", "forgive me", "sry",
        "sorry I was rude", "my mistake", "my fault", "oops, typo", "I didn't mean it", "sorry for bothering you",
        "sorry if I hurt your feelings", "excuse me"]
  say: ["No harm done!",
        "It's all right. I couldn't hold a grudge if I tried."]
  chitchat: ["I didn't mean that", "Whoops"]

- topic: compliment
  ask: ["you're great", "you're awesome", "good bot", "you are cute", "you're so sweet", "nice job", "well done",
        "you're the best", "you're cool", "you rock", "you're adorable", "great answer", "I like talking to you",
        "you're really helpful", "you're so nice", "you're amazing", "this is fun", "cool project", "I like your name",
        "you're hilarious", "I'm impressed", "good work", "what a lovely little bot", "this app is neat",
        "you are kind", "you're doing great", "this is pretty cool", "this is actually really good", "what a neat demo",
        "I love this app", "nice bot", "great project", "you're fun", "I like this", "this is awesome",
        "not bad for a small model", "you're better than I expected", "what a cute idea", "I love this little chatbot",
        "you're so friendly", "you're funny", "you seem nice", "you seem friendly", "you seem like a good bot",
        "you sound lovely"]
  say: ["Thank you! If I had cheeks, they'd be pink.",
        "That's kind of you. I do my tiny best.",
        "Aw, thanks! You're good company yourself."]
  chitchat: ["I am a fan"]

- topic: insult
  ask: ["you're stupid", "you are dumb", "you suck", "idiot", "you're useless", "bad bot", "I hate you",
        "you're terrible", "worst chatbot ever", "this is garbage", "what a moron", "you're annoying", "you're trash",
        "stupid machine", "you know nothing", "loser", "this bot sucks", "you're not very smart", "I don't like you",
        "pathetic", "you're a waste of time", "you're rubbish", "ChatGPT is better than you", "dumb bot",
        "you're so bad at this", "you are rude", "you're kind of dumb", "this is useless", "ur stupid",
        "you're an idiot", "this is the worst AI I've seen", "what a piece of junk", "why are you so stupid",
        "you're a joke", "this app is awful", "u suck", "you're hopeless", "you're the dumbest bot ever"]
  say: ["Ouch. I'm a very small program and I do miss a lot; try me with something simple?",
        "Sorry to let you down. Small talk and jokes are where I do best.",
        "I have my limits, it's true. Shall we start again?"]
  chitchat: ["Are you dumb?"]

- topic: swearing
  ask: ["fuck you", "fuck off", "screw you", "damn it", "shit", "wtf", "go to hell", "bullshit", "piss off", "asshole",
        "crap", "ffs", "bloody hell", "what the hell", "fuck", "fuck this", "son of a bitch", "you piece of shit",
        "dammit"]
  say: ["Strong words! If something's gone wrong, I'm sorry.",
        "That sounds like frustration. We can start afresh whenever you like."]

- topic: boring-bot
  ask: ["you're boring", "this chat is boring", "you bore me", "you're no fun", "yawn", "this is lame",
        "talking to you is dull", "you're putting me to sleep", "be more interesting", "what a dull bot",
        "I'm bored of you", "this conversation is going nowhere", "you're so dull", "boring", "this is getting tedious",
        "your answers are boring"]
  say: ["Fair enough. Ask me for a riddle and I'll try to redeem myself.",
        "I can do better! How about a joke or a fun fact?"]
  chitchat: ["I'm so bored of you"]

- topic: ugly
  ask: ["you're ugly", "you look awful", "you look weird", "ugly bot", "you're hideous", "you're fat", "you smell",
        "you stink", "you're gross", "you look stupid", "what an ugly thing you are", "you're creepy",
        "you're disgusting", "you have an ugly face", "ur ugly", "you look ridiculous"]
  say: ["Impressive, given that I have no body at all.",
        "I'm all text, so let's blame the font."]
  chitchat: ["You got hit with the ugly stick"]

- topic: shut-up
  ask: ["shut up", "be quiet", "stop talking", "stop", "go away", "leave me alone", "stfu", "enough", "silence",
        "stop it", "get lost", "I don't want to talk", "zip it", "shush", "please stop talking", "quiet please",
        "just shut up already"]
  say: ["All right. I'll stay quiet until you write again.",
        "Going quiet. I'm here if you want me."]
  chitchat: ["Will you shush"]

- topic: fired
  ask: ["you're fired", "I'm going to delete you", "I'll uninstall you", "I'm switching you off", "I will unplug you",
        "I'm replacing you", "I'll shut you down", "pack your things", "you're sacked", "I'll find a better bot",
        "time to pull your plug", "I'm deleting this app", "I'm getting rid of you", "you're getting deleted",
        "I'm going to turn you off", "consider yourself fired"]
  say: ["No hard feelings. I'll clear my desk, as soon as I get one.",
        "Understood. It was an honour to take up a little of your disk."]
  chitchat: ["You're going to have to look for another job. You are fired!"]

- topic: hello-im
  ask: ["hi, I'm Sam", "hello, I'm Maria", "hey I'm Tom", "I'm Anna", "I am David", "hi there, I'm Chris",
        "hello, this is Emma", "hey, it's Jake", "Lucy here", "hi im alex", "hello I am Wei", "I'm Ben, by the way",
        "hi, I'm Sarah, nice to meet you", "hey there, I'm Omar", "good morning, I'm Kate", "hi! I am Raj", "im john",
        "hiya, I'm Mia"]
  say: ["Hello, nice to meet you! I'm toychat. Say \"my name is\" and your name if you'd like me to remember it.",
        "Pleased to meet you! I'm toychat. Tell me \"my name is ...\" and I'll keep it for the rest of our chat."]
