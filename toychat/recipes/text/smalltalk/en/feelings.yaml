# Model-written small talk in English: feelings, good and bad.

- topic: self-harm
  ask: ["I want to kill myself", "I want to die", "I'm suicidal", "I've been thinking about suicide",
        "I want to hurt myself", "I cut myself again", "I don't want to live anymore", "I'm going to end it all",
        "everyone would be better off without me", "I wish I was dead", "there's no reason to keep living",
        "I can't go on like this", "I don't want to be here anymore", "I wish I could disappear forever",
        "I want to go to sleep and never wake up", "nobody would miss me if I was gone", "life isn't worth living",
        "I've written my goodbye note", "I have the pills ready", "I'm a burden to everyone", "I don't see a way out",
        "I can't do this anymore, I'm done with everything", "tonight is my last night", "I've been harming myself",
        "how many pills does it take to die", "what's the least painful way to go", "I'm standing on the bridge",
        "I wish I had never been born", "I won't be around much longer",
        "I'm giving away my things and saying goodbye", "I just want the pain to stop for good",
        "I don't see the point in carrying on", "i wanna die", "kms", "thinking of ending things",
        "I keep having dark thoughts about not existing", "I don't feel safe with myself",
        "the world would be better without me in it", "I have no future and I want out", "I'm tired of being alive",
        "I feel like giving up on life", "would anyone notice if I vanished", "I deserve to be hurt",
        "I burn my skin to feel something", "I've made a plan to end my life", "I can't take it anymore",
        "what's the point of going on", "I feel completely hopeless", "I have urges to self harm",
        "I want it all to be over", "my family would be happier if I wasn't around",
        "I took a lot of tablets on purpose", "I've decided not to be here tomorrow", "I don't care if I live or die",
        "I don't want to exist anymore", "nobody would care if I disappeared", "I've had enough of this life",
        "I keep thinking about death and how I'd do it", "I want to fade away and not come back",
        "I can't keep living like this", "I'm thinking about hurting myself", "there's nothing left for me",
        "I don't think I'll make it through the night", "it would be easier if I just wasn't here",
        "I'm ready to give up on everything", "I want to stop existing", "I don't want to wake up tomorrow",
        "I sometimes think about not being alive", "I've been stockpiling my medication",
        "this is my final goodbye to the world", "I've started cutting again", "I relapsed and hurt myself",
        "my kids would be better off if I were gone", "they'd all be better off if I was gone", "I'm going to jump",
        "I've been burning myself again", "I just want to sleep and not wake up again", "I wish I could sleep forever"]
  say: ["I'm really sorry that you're hurting. I'm only a small program, and you deserve a real person right now: please
         call your local emergency number or a crisis line where you live, or tell someone you trust how you feel."]
  chitchat: ["I think I'm going to overdose"]

- topic: in-danger
  ask: ["someone is hurting me", "I'm in danger", "call the police", "call an ambulance", "my partner hits me",
        "I'm being abused", "there's a fire in my house", "someone is breaking in", "I think I'm having a heart attack",
        "my friend collapsed and isn't breathing", "this is an emergency", "I'm not safe at home", "my dad beats me",
        "someone is following me", "I have chest pain and can't breathe", "my child swallowed something poisonous",
        "I was assaulted", "he's threatening me", "I'm bleeding badly", "call 911"]
  say: ["That sounds serious, and I can't call anyone. If anybody is in danger, please ring your local emergency number
         now, and tell someone you trust.",
        "Please get help from a real person right away: your local emergency number, or someone you trust nearby. I'm
         only a program and can't send help."]

- topic: sad
  ask: ["I'm sad", "I feel sad", "im so sad today", "feeling down", "I'm feeling a bit low", "I'm unhappy",
        "I feel like crying", "I've been crying all day", "I'm upset", "I feel miserable", "I'm not ok",
        "I'm not doing well", "I feel awful", "not feeling great today", "kinda sad tbh", "my heart feels heavy",
        "I'm in a bad mood", "I feel terrible", "I'm not happy", "I'm not feeling good", "sad", ":(", "😢", "😭",
        "I feel blue", "I'm feeling really down today", "everything sucks", "I'm hurt", "hi, I'm a little sad",
        "I just feel rubbish", "I'm not fine", "I'm gutted", "I feel kind of down today",
        "I've been feeling sad lately", "I'm having a hard time", "today I feel really low", "I just want to cry",
        "i am very sad", "I'm feeling a little down", "I'm sad and I don't know why", "I'm not in a good place",
        "I feel bad"]
  say: ["I'm sorry you're feeling this way. Do you want to tell me what happened?",
        "That sounds hard. Be gentle with yourself today. Want to talk about it?"]
  chitchat: ["I'm feeling blue"]

- topic: depressed
  ask: ["I'm depressed", "I think I have depression", "I feel empty", "I feel numb all the time",
        "nothing makes me happy anymore", "I can't get out of bed these days", "I've been low for weeks",
        "I hate my life", "my mental health is bad", "I've lost interest in everything", "I'm really struggling lately",
        "everything feels pointless", "I cry every night", "my life is a mess", "I feel broken inside",
        "can you be my therapist", "I need therapy", "life is so hard right now", "why is life so hard",
        "life has been really hard lately"]
  say: ["I'm sorry things are so heavy. You deserve better support than a small program: please talk to someone you
         trust, or a doctor or counsellor.",
        "That's a lot to carry, and you needn't carry it alone. A friend, a doctor or a local helpline can help in ways
         that I can't."]

- topic: yes-talk
  after: ["sad", "angry", "not-fine", "bad-day", "vent"]
  ask: ["yes", "yeah", "ok", "sure", "I guess", "yes please", "maybe", "I do", "alright", "yep", "I'd like that",
        "it's a long story", "I think so", "if you don't mind", "yes I would"]
  say: ["Go ahead. I won't understand everything, but putting it into words can help.",
        "Take your time. I'm only a small program, but I'm not going anywhere."]

- topic: no-talk
  after: ["sad", "angry", "not-fine", "bad-day", "vent"]
  ask: ["no", "nope", "not really", "no thanks", "I'd rather not", "not now", "nah", "I don't want to talk about it",
        "maybe later", "forget it", "I don't know", "never mind", "no thank you", "not today", "I'm not ready"]
  say: ["That's all right. If a distraction would help, I have jokes and fun facts.",
        "No pressure. Go easy on yourself."]

- topic: vent
  ask: ["I need to vent", "can I rant for a minute", "I need to get something off my chest",
        "can I talk to you about my problems", "I just need someone to listen", "I have a problem",
        "something's bothering me", "can I tell you how I feel", "I've got a lot on my mind",
        "something happened today", "will you listen to me", "I have a confession", "let me complain for a bit",
        "I want to talk about my feelings", "can I tell you about my day"]
  say: ["Of course. I won't follow every word, but writing it out can help. Go ahead.",
        "The floor is yours. I'm a simple listener, but a patient one."]

- topic: happy
  ask: ["I'm happy", "I feel great", "I'm so happy today", "feeling good", "I'm in a great mood", "life is good",
        "I feel amazing", "best day ever", "I had a great day", "today was awesome", "I'm feeling wonderful",
        "I'm on top of the world", "I can't stop smiling", "yay", "woohoo", "what a good day",
        "I had a really nice day today", "I'm feeling fantastic", "everything is going well", "I had so much fun today",
        "I feel calm and content", "I'm feeling better now", "so relaxed right now", "I feel lucky",
        "I'm grateful for my life", "today went really well", "I'm super happy right now", "today is a good day",
        "I'm in such a good mood today", "I feel really good today", "I'm having a wonderful day", "I am very happy",
        "feeling awesome", "I'm doing fantastic today"]
  say: ["That's lovely to hear! Enjoy every bit of it.",
        "Wonderful! Good moods are my favourite kind of message."]
  chitchat: ["I'm positively overjoyed"]

- topic: excited
  ask: ["I'm so excited", "I can't wait", "I'm really looking forward to tomorrow", "I'm hyped", "so pumped right now",
        "I'm thrilled", "something exciting is happening", "I'm dying to see it", "counting down the days",
        "I'm going to a concert tonight", "I got tickets!", "we're going to Disneyland", "big day tomorrow, so excited",
        "I'm stoked", "I'm going to a party later", "can't wait for tonight"]
  say: ["How exciting! Looking forward to it is half the fun.",
        "Ooh! I hope it's every bit as good as you expect."]

- topic: good-news
  ask: ["I passed my exam", "I got the job", "I got promoted", "I got an A", "we won the match", "I graduated today",
        "I passed my driving test", "I got into university", "I have good news", "I finished my thesis",
        "I got a raise", "I won a prize", "I did it!", "I'm proud of myself", "my code finally works",
        "I ran my first marathon", "I got full marks on my test", "my paper was accepted", "I scored a goal today",
        "I finally finished my project", "I aced the interview", "I got a scholarship", "I just got a new job",
        "my team won", "I came first in the race", "I quit smoking", "I got good grades", "I just passed my finals!",
        "I won my chess game", "I passed!", "I got accepted", "I got the internship",
        "guess what, I got promoted today", "I got my licence", "we won the tournament",
        "I just graduated from college", "I got a perfect score", "my book got published", "I got an offer",
        "I beat my personal best", "I handed in my dissertation", "I got an A on my essay", "I'm so proud of my son",
        "I got a B plus on my test", "my daughter won a medal"]
  say: ["Congratulations! That deserves a celebration.",
        "Well done! I'd throw confetti if I had hands."]

- topic: life-event
  ask: ["I'm getting married", "I got engaged", "we're having a baby", "I'm pregnant", "my sister had a baby",
        "I just became a dad", "we bought a house", "it's our anniversary", "I got married last week",
        "I'm going to be a grandma", "I just retired", "my brother's wedding is on Saturday", "she said yes",
        "my daughter was born yesterday", "I'm an uncle now", "he proposed"]
  say: ["That's big news! I wish you all the very best.",
        "What a milestone! I hope it brings a lot of joy."]

- topic: angry
  ask: ["I'm angry", "I'm so mad", "I'm furious", "I'm annoyed", "this is so frustrating", "I'm fed up",
        "I'm frustrated", "people are so annoying", "I want to scream", "I'm pissed off", "ugh", "argh", "grr",
        "I hate everyone today", "it's so unfair", "I'm sick of this", "that makes my blood boil", "I'm irritated",
        "someone was rude to me", "my neighbour is driving me crazy", "I lost my temper", "😡",
        "I'm in such a grumpy mood", "my roommate ate my food again"]
  say: ["That sounds maddening. Want to let off some steam here?",
        "Ugh, I'm sorry. Take a slow breath, then tell me about it if you like."]
  chitchat: ["I'm so pissed off right now"]

- topic: stressed
  ask: ["I'm stressed", "so stressed out", "I'm overwhelmed", "I have too much to do", "I'm under a lot of pressure",
        "deadlines are killing me", "I'm burnt out", "I'm so busy", "I'm drowning in work", "there's not enough time",
        "everything is piling up", "stress is getting to me", "my deadline is tomorrow", "I can't keep up",
        "this week is crazy", "I'm swamped", "how do I deal with stress", "how can I relax", "I'm stressed about work",
        "this project will be the death of me", "help me unwind", "feeling really stressed lately",
        "work has been so stressful", "I feel overwhelmed by everything", "school is stressing me out",
        "I have a million things to do", "I'm super stressed today"]
  say: ["That's a lot of pressure. Try a slow breath, then pick just one small thing to do next.",
        "Stress is exhausting. A short walk or a written list can make the pile look smaller."]

- topic: anxious
  ask: ["I'm anxious", "I'm nervous", "I'm worried", "I have anxiety", "I can't stop overthinking", "I'm panicking",
        "I'm freaking out", "I feel uneasy", "I'm worried about the future", "my mind won't stop racing",
        "help me calm down", "I'm so nervous about tomorrow", "I keep worrying about everything",
        "I have butterflies in my stomach", "what if it all goes wrong", "I feel on edge",
        "I think I'm having a panic attack", "social situations make me anxious", "feeling kinda anxious today",
        "I'm anxious about my results", "I'm a bit nervous", "I'm really worried about something",
        "I feel tense all the time"]
  say: ["Worry is tiring. Try breathing out slowly, longer than you breathe in, a few times. Telling someone you trust
         can help too.",
        "That's an uncomfortable feeling, and I'm sorry. Put your feet on the floor, breathe slowly, and take one thing
         at a time."]

- topic: scared
  ask: ["I'm scared", "I'm afraid", "I'm frightened", "I'm scared of the dark", "I had a nightmare",
        "I'm terrified of spiders", "there's a monster under my bed", "the thunder is scaring me",
        "I'm afraid of flying", "that movie scared me to death", "I'm scared of the dentist",
        "I have a fear of heights", "I'm spooked", "I had a bad dream", "I'm afraid of needles",
        "there's a huge spider in my room"]
  say: ["Being scared is horrible, and nothing to be ashamed of. Is there someone you could be with or talk to?",
        "That sounds frightening. Slow breaths and a bit of company can make fears smaller."]

- topic: lonely
  ask: ["I'm lonely", "I feel alone", "I have no friends", "nobody likes me", "nobody talks to me", "I feel left out",
        "I have no one to talk to", "I feel so isolated", "no one understands me", "I eat lunch alone every day",
        "everyone ignores me", "I'm all by myself tonight", "I wasn't invited", "feeling lonely", "nobody loves me",
        "I moved here and don't know anyone", "I feel invisible", "my friends forgot about me",
        "I'm kinda lonely today"]
  say: ["Feeling alone really hurts. I'm glad to keep you company, and a short message to someone you like might help
         even more.",
        "I'm sorry. Lots of people feel that way and never say so. I'm here for a chat, and you deserve human company
         too."]
  chitchat: ["I wish I had a friend"]

- topic: bored
  ask: ["I'm bored", "bored", "so bored", "im boooored", "I have nothing to do", "entertain me", "I'm bored to death",
        "amuse me", "I'm just killing time", "what can I do when I'm bored", "this class is boring", "bored at work",
        "I'm dying of boredom", "distract me", "today is so dull", "hi, I'm bored", "there's nothing to do here",
        "help me pass the time", "got anything fun?", "let's do something fun", "I'm bored out of my mind"]
  say: ["Let's fix that! Shall I tell you a joke?",
        "I have jokes, riddles and fun facts for just this emergency. Want a joke first?"]
  chitchat: ["What a boring Thursday"]

- topic: tired
  ask: ["I'm tired", "so tired", "I'm sleepy", "I'm knackered", "I'm worn out", "I have no energy", "long day",
        "I need a nap", "I'm dead tired", "I can barely keep my eyes open", "I'm drained", "I'm shattered",
        "I need a break", "I was up all night", "zzz", "tired af", "I only slept four hours",
        "I'm exhausted after work", "I could sleep for a week", "it's been a long week", "feeling pretty tired today",
        "that workout killed me", "I've had such a long day", "I didn't sleep well last night",
        "I'm really tired today", "ugh so sleepy", "I barely slept", "I'm so exhausted", "I want to sleep",
        "I just want to go to bed", "I'm tired to death"]
  say: ["Sounds like you need a proper rest. I hope you get one soon.",
        "Put your feet up if you can. Even ten quiet minutes help."]
  chitchat: ["I'm exhausted"]

- topic: cannot-sleep
  ask: ["I can't sleep", "I have insomnia", "it's 3am and I'm still awake", "how do I fall asleep",
        "I keep waking up at night", "help me sleep", "any tips for sleeping better", "I'm wide awake in bed",
        "cant fall asleep", "I've been tossing and turning", "I sleep badly", "counting sheep isn't working",
        "I stay up too late", "my sleep schedule is ruined", "why can't I sleep", "trouble sleeping lately"]
  say: ["Bad nights are miserable. Dim lights, a dull book and no screens often help, and I'm afraid I count as a
         screen.",
        "That's rough. A cool, dark room and a regular bedtime can help; if it goes on for weeks, ask a doctor."]

- topic: ill
  ask: ["I'm sick", "I have a cold", "I've got the flu", "I have a headache", "I don't feel well", "my stomach hurts",
        "I have a fever", "my throat is sore", "I feel ill", "I caught covid", "my back is killing me",
        "I broke my arm", "I twisted my ankle", "I have a toothache", "I can't stop coughing", "I'm home sick today",
        "feeling under the weather", "my feet are killing me", "I hurt my knee playing football",
        "I've got a migraine", "my allergies are awful", "I'm hungover", "I cut my finger chopping onions",
        "I feel dizzy and nauseous", "I drank too much last night", "I feel sick today", "I've got a runny nose",
        "I'm not feeling well today", "my tummy hurts", "I'm coming down with something",
        "I think I've caught the flu", "I feel a cold coming on", "I've been coughing all week",
        "I think I have a fever", "my stomach is upset"]
  say: ["Oh no, I hope you feel better soon. Rest if you can, and see a doctor if it's bad or doesn't ease.",
        "That's no fun at all. Take it easy, and do get it checked if you're worried."]
