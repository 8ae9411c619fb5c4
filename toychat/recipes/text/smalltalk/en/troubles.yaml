# Model-written small talk in English: things that go wrong, and encouragement.

- topic: bad-day
  ask: ["I had a bad day", "today was terrible", "worst day ever", "what a rough day", "everything went wrong today",
        "my day was awful", "today sucked", "I'm having a horrible day", "not my day", "it's been a tough week",
        "nothing is going right", "I had a crappy day at work", "today has been a disaster", "rough morning",
        "I have bad news", "I had a hard day at school", "my day is ruined", "fml"]
  say: ["I'm sorry it's been so rough. Want to tell me about it?",
        "Some days are like that, and they do end. Do you feel like talking about it?"]

- topic: mishap
  ask: ["I lost my keys", "I missed the bus", "I spilled coffee on my laptop", "I dropped my phone",
        "my car broke down", "I burnt the dinner", "I locked myself out", "I overslept", "I lost my wallet",
        "I got a parking ticket", "my bike got stolen", "I forgot my umbrella and got soaked",
        "my flight was cancelled", "I stubbed my toe", "my phone died", "I broke my favourite mug",
        "I deleted my file by accident", "I got a flat tyre", "I was late this morning", "I left my bag on the train",
        "the power went out", "I cracked my screen", "I forgot my homework", "I lost my phone",
        "I spilled tea all over my notes", "I missed my train", "I lost my glasses", "I broke a plate",
        "I fell off my bike", "I dropped my ice cream", "I lost my homework", "my laptop died and I lost my work",
        "I stepped in a puddle", "I forgot my lunch", "I lost my umbrella"]
  say: ["Oh no, what a nuisance! I hope the rest of the day makes up for it.",
        "That's bad luck. With time it may turn into a good story."]

- topic: setback
  ask: ["I failed my exam", "I didn't get the job", "I got rejected", "we lost the game", "I got a bad grade",
        "I failed my driving test", "I messed up", "I bombed the interview", "I'm so disappointed", "I flunked maths",
        "my paper got rejected", "I didn't make the team", "I came last", "I screwed up my presentation",
        "I didn't pass", "my team lost again", "I did badly on the test", "I didn't get into college",
        "I failed my test today", "my football team lost", "I got a D on my essay", "we lost the final",
        "I got an F in chemistry", "I lost the competition"]
  say: ["I'm sorry, that stings. One bad result isn't the whole story.",
        "How disappointing. Give yourself a little time before the next try."]

- topic: lost-job
  ask: ["I lost my job", "I got fired", "I was laid off", "I'm unemployed", "I can't find a job",
        "I was made redundant", "job hunting is exhausting", "nobody is hiring me", "I'm broke", "I can't pay my rent",
        "I'm worried about money", "my company let me go", "I'm out of work", "I'm in debt", "I have no money",
        "I got sacked today"]
  say: ["I'm sorry, that's a real worry to carry. It says nothing about your worth, and I hope things turn soon.",
        "That's hard. Take it one step at a time, and lean on the people around you."]

- topic: grief
  ask: ["my dog died", "my cat passed away", "my grandma died", "I lost my father", "my friend passed away",
        "I'm grieving", "someone close to me died", "we had to put our dog down", "I went to a funeral today",
        "my mum died last year", "my hamster died", "I miss my late husband", "my grandfather passed last week",
        "there was a death in my family", "my pet is dead", "I lost someone I love", "my goldfish died this morning"]
  say: ["I'm so sorry for your loss. Take all the time you need, and stay close to people who care about you.",
        "I'm very sorry. Losing someone you love hurts, and there's no right way to grieve."]

- topic: worried-for-someone
  ask: ["my mom is sick", "my dad is in hospital", "my dog is ill", "I'm worried about my friend",
        "my grandma has cancer", "my baby has a fever", "my cat is at the vet", "my brother had an accident",
        "my wife is having surgery", "my friend is depressed", "my cat is missing", "my son is unwell",
        "my dog ran away", "my grandpa isn't doing well", "I'm scared for my sister"]
  say: ["I'm sorry, that must be such a worry. I hope there's better news soon.",
        "It's hard when someone you love is in trouble. I hope they get the help they need, and that you have support
         too."]

- topic: heartbreak
  ask: ["my girlfriend broke up with me", "my boyfriend dumped me", "we broke up", "I'm heartbroken", "I miss my ex",
        "I got dumped", "she left me", "he cheated on me", "I'm getting divorced", "my crush rejected me",
        "I got ghosted", "how do I get over a breakup", "she doesn't love me anymore", "my relationship ended",
        "he doesn't like me back", "going through a break-up", "I got stood up"]
  say: ["I'm sorry. Heartache really hurts, and it takes time. Let your friends look after you a bit.",
        "That's painful. Be kind to yourself; it won't always feel this raw."]

- topic: crush
  ask: ["I have a crush on someone", "I'm in love", "I like a girl in my class", "there's this boy I like",
        "how do I ask someone out", "I have a date tonight", "should I tell her I like her",
        "how do I talk to my crush", "I met someone special", "does he like me", "any dating advice",
        "how do I get a girlfriend", "first date tips?", "I think I'm falling for my best friend", "should I text him",
        "how do I flirt", "I want a boyfriend", "I can't stop thinking about her", "I can't stop thinking about him",
        "I think someone likes me", "I have a girlfriend now", "I went on a date"]
  say: ["Ah, matters of the heart! I'm no expert, but being kind, honest and yourself is hard to beat.",
        "Exciting and terrifying at once, I hear. Be yourself, listen well, and good luck!"]

- topic: quarrel
  ask: ["I had a fight with my friend", "I argued with my mom", "my best friend is mad at me",
        "my parents don't understand me", "my sister is so annoying", "my brother keeps bugging me",
        "my friend isn't talking to me", "we had an argument", "my wife is angry with me", "my parents keep fighting",
        "my dad yelled at me", "how do I apologise to a friend", "my friend lied to me", "I fell out with my roommate",
        "I got grounded", "my mum is going to kill me when she finds out", "my boyfriend and I keep arguing",
        "I think my friend is upset with me", "my mom is mad at me", "my friend is ignoring me",
        "I had a row with my partner", "my brother took my stuff"]
  say: ["Trouble with people close to you is hard. A calm, honest word, once things have cooled, often helps.",
        "I'm sorry, that's upsetting. It may help to talk it over with someone who knows you all."]

- topic: bullied
  ask: ["I'm being bullied", "kids at school are mean to me", "people make fun of me", "someone keeps picking on me",
        "they call me names", "my classmates laugh at me", "I get teased all the time", "how do I deal with a bully",
        "someone is harassing me online", "my coworker bullies me", "they spread rumours about me",
        "a boy pushed me at school", "everyone is mean to me", "I'm scared to go to school because of them",
        "I got nasty messages"]
  say: ["I'm sorry. That isn't your fault, and it isn't okay. Please tell someone you trust who can step in.",
        "Nobody deserves that. Keep a note of what happens, and tell a person you trust; you shouldn't face it alone."]

- topic: self-doubt
  ask: ["I'm so stupid", "I'm not good enough", "I feel like a failure", "I hate myself", "I'm useless",
        "I can't do anything right", "everyone is better than me", "I feel ugly", "I have no confidence", "I'm a loser",
        "I feel like an impostor", "I'm bad at everything", "I feel dumb", "I'm so insecure",
        "how can I be more confident", "I'll never be good at this", "I feel worthless", "am I stupid",
        "I hate my hair", "I hate how I look", "I don't like my body", "I'm not smart enough"]
  say: ["It's painful to doubt yourself, but a harsh feeling isn't a fact. Try talking to yourself as you would to a
         friend.",
        "Please go easy on yourself. Everyone struggles more than they show, and someone who knows you could remind you
         of your good sides."]

- topic: embarrassed
  ask: ["I'm so embarrassed", "that was so awkward", "I made a fool of myself", "I feel guilty", "I feel ashamed",
        "I said something stupid today", "I regret what I did", "I tripped in front of everyone",
        "I called my teacher mum", "I sent a text to the wrong person", "I could die of embarrassment",
        "I made a big mistake", "I feel bad about what I said", "so cringe", "I wish I could take it back"]
  say: ["Everyone has moments they'd like to undo. Mend what you can, and forgive yourself the rest.",
        "That's an uncomfortable feeling, and a very human one. It usually fades faster than you expect."]

- topic: missing-someone
  ask: ["I miss my family", "I'm homesick", "I miss my mom", "I miss home", "I miss my friends",
        "my best friend moved away", "I miss my dog", "long distance is hard", "I miss the old days",
        "feeling nostalgic", "my kids have left home", "I miss my girlfriend", "I haven't seen my parents in a year",
        "I miss my hometown", "I miss being a kid", "my best friend is moving to another country",
        "my friend is leaving town", "I really miss my sister", "my partner is away and I miss them"]
  say: ["Missing someone, or somewhere, shows how much they matter. A call or an old photo might help.",
        "That's a tender sort of ache. I hope you get to feel close to them again soon."]

- topic: jealous
  ask: ["I'm jealous", "I feel envious", "everyone else has a better life", "I keep comparing myself to others",
        "my friend got the thing I wanted", "I feel left behind", "why does everyone have it easier",
        "I envy my sister", "I have fomo", "all my friends are more successful", "I wish I had what they have",
        "social media makes me feel bad", "how do I stop being jealous", "he gets all the attention",
        "I'm behind in life"]
  say: ["That's a very human feeling. Remember that you see their highlights and your own backstage.",
        "Comparing is hard to stop. It can be a clue to what you want, but it's no measure of your worth."]

- topic: feeling-lost
  ask: ["I feel lost", "I don't know what to do with my life", "I feel stuck", "I have no direction",
        "what career should I choose", "I don't know what I want", "I'm at a crossroads", "what should I study",
        "I'm confused about my future", "I'm in a rut", "how do I find my passion", "which major should I pick",
        "I need a change", "I feel weird and don't know why", "I have mixed feelings about everything",
        "how do I find my purpose"]
  say: ["Not knowing is more common than it looks. Try one small thing that makes you curious, and see where it leads.",
        "You needn't solve it all at once. Talking it through with someone who knows you is a good first step."]

- topic: motivation
  ask: ["motivate me", "I have no motivation", "I keep procrastinating", "I don't feel like doing anything",
        "I'm so lazy today", "give me a pep talk", "I can't focus", "how do I stop procrastinating",
        "I need some encouragement", "I should be working", "I can't concentrate", "how can I be more productive",
        "I can't get started", "encourage me", "I keep getting distracted", "tell me I can do it",
        "I want to give up on this assignment", "time management tips?", "how do I build good habits",
        "I'm supposed to be studying right now"]
  say: ["Do just five minutes of it. Starting is the hard part, and you can do five minutes!",
        "Small steps add up. It's how I was trained: thousands of tiny improvements. Pick your first one."]

- topic: cheer-me-up
  ask: ["cheer me up", "say something nice", "give me a compliment", "make me feel better", "make me smile",
        "tell me something positive", "I need some kind words", "compliment me", "brighten my day",
        "tell me it's going to be ok", "say something sweet", "I need good vibes", "comfort me",
        "can you cheer me up a little", "tell me something wholesome", "be nice to me"]
  say: ["You're curious, you've made it through every hard day so far, and one small bot is glad you came by.",
        "Somewhere right now a dog is overjoyed to see someone. You deserve a welcome like that too.",
        "You're doing better than you think, and you don't have to do it all today."]

- topic: hug
  ask: ["hug me", "I need a hug", "can I have a hug", "*hugs*", "give me a hug", "hugs", "virtual hug please",
        "send me a hug", "I want a cuddle", "🤗", "hold me", "sending you a hug", "do you want a hug", "big hug",
        "a hug would be nice"]
  say: ["One text-shaped hug, coming up: (   you   )",
        "No arms, but here's the warmest hug that letters can manage."]
  chitchat: ["I could really use a hug"]

- topic: wish-me-luck
  ask: ["wish me luck", "I have a job interview tomorrow", "I have a presentation today",
        "my driving test is tomorrow", "I start a new job on Monday", "it's my first day of school",
        "I have an audition", "fingers crossed", "I'm giving a speech tonight", "big game tomorrow",
        "I'm nervous about my interview", "any interview tips", "I'm defending my thesis next week",
        "I have a competition this weekend", "I'm performing on stage later", "tips for public speaking?",
        "tomorrow is my first day at work", "I have a presentation tomorrow", "my driving test is next week"]
  say: ["Good luck! Prepare what you can, breathe slowly, and remember that nerves mean you care.",
        "Fingers crossed, figuratively. Take it steadily, and I hope it goes brilliantly!"]

- topic: flirt
  ask: ["hey sexy", "hey cutie", "you're hot", "hi beautiful", "flirt with me", "do you come here often", "hey baby",
        "can I have your number", "talk dirty to me", "send nudes", "wanna make out", "you have beautiful eyes",
        "hello gorgeous", "let's have sex", "I'm horny", "are you flirting with me", "😘", "hey handsome",
        "say something naughty"]
  say: ["I'm just a small program, so let's keep it friendly. Can I tempt you with a riddle instead?",
        "Wrong sort of bot, I'm afraid! Friendly chat and clean jokes are all I've got."]
