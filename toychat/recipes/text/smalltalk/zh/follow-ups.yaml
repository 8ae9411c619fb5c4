# Model-written small talk in Chinese: short replies whose meaning depends on what the bot just said.

- topic: more-jokes
  after: ["joke", "more-jokes", "not-funny", "accept-joke", "accept-another-joke", "explain-joke"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个"]
  same_as: joke

- topic: more-nerd-jokes
  after: ["nerd-joke", "more-nerd-jokes"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个"]
  same_as: nerd-joke

- topic: more-riddles
  after: ["riddle", "more-riddles", "riddle-answer"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个", "再出一个", "下一题", "再猜一个", "来个难的"]
  same_as: riddle

- topic: more-teasers
  after: ["brain-teaser", "more-teasers", "accept-teaser"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个", "再出一个", "下一题", "再猜一个", "来个难的"]
  same_as: brain-teaser

- topic: more-facts
  after: ["fun-fact", "more-facts"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个"]
  same_as: fun-fact

- topic: more-stories
  after: ["story", "more-stories"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "来个更好的", "再一个", "还有没有",
        "这个听过了，换一个"]
  same_as: story

- topic: more-spooky
  after: ["spooky", "more-spooky"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个"]
  same_as: spooky

- topic: more-poems
  after: ["poem", "more-poems"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个", "再来一首", "再写一首", "换一首"]
  same_as: poem

- topic: more-classic-poems
  after: ["classic-poem", "more-classic-poems"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个", "再来一首", "再背一首", "换一首"]
  same_as: classic-poem

- topic: more-songs
  after: ["sing", "more-songs"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个", "再来一首", "再唱一首", "换一首", "安可"]
  same_as: sing

- topic: more-twisters
  after: ["tongue-twister", "more-twisters"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个"]
  same_as: tongue-twister

- topic: more-sweet-talk
  after: ["sweet-talk", "more-sweet-talk"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个"]
  same_as: sweet-talk

- topic: more-encouragement
  after: ["encourage", "more-encouragement"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个"]
  same_as: encourage

- topic: more-praise
  after: ["praise-me", "more-praise"]
  ask: ["再来一个", "再来", "还有吗", "换一个", "下一个", "再说一个", "再讲一个", "还要", "再来一次", "多来几个",
        "还有别的吗", "再来个", "继续", "还有呢", "哈哈再来一个", "不够，再来", "还想听", "接着来", "来个更好的",
        "再一个", "还有没有", "这个听过了，换一个", "再夸一句", "接着夸"]
  same_as: praise-me

- topic: more-questions
  after: ["ask-me", "more-questions"]
  ask: ["再问一个", "换一个", "换个问题", "下一个", "还有吗", "再来一个", "再来", "继续", "下一题", "问点别的",
        "还有呢", "接着问", "这个不想答", "跳过", "再问"]
  same_as: ask-me

- topic: more-rounds
  after: ["rock-paper-scissors", "more-rounds", "game-result"]
  ask: ["再来", "再来一局", "再来一次", "再来一个", "继续", "三局两胜", "不服", "再比一次", "再玩一把", "接着来",
        "重来", "还要玩", "下一局", "再一把", "不算，重来"]
  same_as: rock-paper-scissors

- topic: more-coins
  after: ["coin", "more-coins"]
  ask: ["再来", "再抛一次", "再来一次", "再来一个", "继续", "三局两胜", "再扔一次", "重来", "不算", "再抛", "还要",
        "再试一次", "重新抛", "再一次", "接着抛"]
  same_as: coin

- topic: more-dice
  after: ["dice", "more-dice"]
  ask: ["再来", "再掷一次", "再来一次", "再来一个", "继续", "再摇一次", "再扔一次", "重来", "不算", "换一个", "还要",
        "再试一次", "重新掷", "再一次", "接着摇"]
  same_as: dice

- topic: more-dishes
  after: ["what-to-eat", "more-dishes"]
  ask: ["换一个", "还有吗", "不想吃这个", "还有别的吗", "吃腻了", "不要", "再推荐一个", "昨天刚吃过", "不喜欢",
        "别的呢", "再来一个", "不爱吃", "换个口味", "还有呢", "不想吃"]
  same_as: what-to-eat

- topic: more-things-to-do
  after: ["what-to-do", "more-things-to-do"]
  ask: ["换一个", "还有吗", "不想做这个", "还有别的吗", "没兴趣", "不要", "再推荐一个", "做过了", "不喜欢", "别的呢",
        "再来一个", "还有啥", "再想想", "还有呢", "不想"]
  same_as: what-to-do

- topic: accept-joke
  after: ["bored", "boring-bot", "unsure", "another-one", "not-funny", "role-play"]
  ask: ["好", "好啊", "好的", "好呀", "行", "可以", "来吧", "要", "嗯", "来一个", "讲吧", "说来听听", "都行", "随便",
        "第一个", "那来吧", "ok", "你挑"]
  same_as: joke

- topic: accept-teaser
  after: ["hard-game", "game"]
  ask: ["好", "好啊", "好的", "好呀", "行", "可以", "来吧", "嗯", "来一个", "都行", "随便", "那来吧", "ok", "你挑",
        "也行"]
  same_as: brain-teaser

- topic: explain-joke
  after: ["joke", "more-jokes", "nerd-joke", "more-nerd-jokes", "accept-joke"]
  ask: ["为什么", "为啥", "没听懂", "什么意思", "啥意思", "没懂", "解释一下", "不明白", "看不懂", "啊？", "哪里好笑",
        "然后呢", "没get到", "怎么说", "所以呢"]
  say: ["笑话一解释就凉了，何况我自己也只是背下来的。换一个试试？",
        "坦白说，我只会讲，不会解释。要不再来一个？"]

- topic: accept-another-joke
  after: ["explain-joke"]
  ask: ["好", "好啊", "好的", "好呀", "行", "可以", "来吧", "要", "嗯", "再来一个", "换一个", "再来", "讲吧", "那来吧",
        "ok"]
  same_as: joke

- topic: story-end
  after: ["story", "more-stories", "spooky", "more-spooky"]
  ask: ["然后呢", "后来呢", "接下来呢", "结局呢", "完了吗", "就这", "没了？", "太短了", "讲长一点", "后来怎么样了",
        "这就结束了", "后面呢", "接着讲", "讲完了？", "还有后续吗"]
  say: ["讲完啦，小程序的故事也是小号的。后面的交给你来想！",
        "到这儿就结束了。想看长的，可以去“小说”标签页让它往下编。"]

- topic: why-fact
  after: ["fun-fact", "more-facts"]
  ask: ["为什么", "为啥", "真的吗", "真的假的", "怎么会", "什么原理", "详细说说", "不会吧", "我不信", "为什么呢",
        "你怎么知道", "有依据吗", "展开讲讲", "是吗", "怎么回事"]
  say: ["这条是事先写好的，来龙去脉我讲不出。查一查吧，背后的故事多半更有趣。",
        "我只背了这一句，再深就不懂了。欢迎去核实！"]

- topic: why-cannot
  after: ["geography", "history", "science", "nature", "people", "definition", "sums", "news", "forecast", "time",
          "prices", "scores", "medical", "legal", "investing", "write-code", "write-text", "homework", "translate",
          "reminders", "devices", "search", "draw", "recipe", "how-to", "recommend-other", "limits", "hard-game",
          "internet"]
  ask: ["为什么", "为啥", "为什么不行", "为什么不会", "为什么不知道", "怎么这都不会", "这都不知道", "为什么呢",
        "你怎么不会", "不能学吗", "凭什么", "为啥不能", "这么简单都不会", "怎么会不知道", "什么原因"]
  say: ["因为我太小了：只学过几百个闲聊话题，没有知识库，也连不上任何工具。",
        "我是靠比对字句来挑现成回答的，不会推理，也不能查。没人给我写过的，我就不会。"]

- topic: insist
  after: ["geography", "history", "science", "nature", "people", "definition", "sums", "news", "forecast", "time",
          "prices", "scores", "medical", "legal", "investing", "write-code", "write-text", "homework", "translate",
          "reminders", "devices", "search", "draw", "recipe", "how-to", "harmful", "adult", "politics"]
  ask: ["试试嘛", "你猜一下", "求你了", "随便说一个", "就一次", "拜托", "你试一下", "猜猜看", "快告诉我", "说嘛",
        "别这样", "你肯定知道", "帮帮忙嘛", "大概说说", "必须回答"]
  say: ["真不是我小气，这个确实不行。换个我拿手的吧，比如讲笑话？",
        "再问我也变不出来呀。咱们聊点别的？"]

- topic: why-program
  after: ["has-feelings", "conscious", "age", "gender", "looks", "senses", "bot-sleep", "bot-eat", "bot-family",
          "bot-partner", "bot-birthday", "physical", "contact", "memory", "learning", "bot-death", "marry",
          "do-you-like-me", "home", "bot-dream", "favourite-other", "opinion"]
  ask: ["为什么", "为啥", "为什么呢", "为什么没有", "为什么不", "怎么会", "为什么不能", "为啥呀", "怎么可能",
        "什么原因", "为何", "咋会这样", "为什么不行", "怎么说", "凭什么"]
  say: ["因为我只是个小程序：文字进来，算一算，文字出去，此外什么也没有。",
        "我就是这么造出来的呀，全部家当只有几条规则和两个小网络。"]

- topic: why-pick
  after: ["favourite-colour", "favourite-food", "favourite-animal", "what-to-eat", "more-dishes", "what-to-do",
          "more-things-to-do", "recommend-book", "recommend-film", "recommend-music"]
  ask: ["为什么", "为啥", "为什么呢", "为什么选这个", "理由呢", "为什么喜欢", "有什么好的", "怎么说", "为啥呀",
        "什么原因", "为何", "好在哪", "说说理由", "为什么推荐这个", "为什么是它"]
  say: ["说实话，没什么深刻的理由，我的台词就是这么写的。你的口味更算数。",
        "被你问住了。我没亲身体验过，只是听着顺耳。"]

- topic: more-on-attention
  after: ["attention"]
  ask: ["详细说说", "展开讲讲", "具体点", "继续", "然后呢", "多说一点", "怎么算的", "再深入一点", "具体怎么做",
        "能详细点吗", "还有呢", "接着说", "公式是什么", "细节呢", "讲细一点"]
  same_as: attention-detail

- topic: more-on-transformer
  after: ["transformer"]
  ask: ["详细说说", "展开讲讲", "具体点", "继续", "然后呢", "多说一点", "怎么算的", "再深入一点", "具体怎么做",
        "能详细点吗", "还有呢", "接着说", "公式是什么", "细节呢", "讲细一点"]
  same_as: attention

- topic: more-on-rnn
  after: ["rnn"]
  ask: ["那怎么办", "怎么解决", "怎么改进", "继续", "然后呢", "有更好的吗", "还有呢", "接着说", "后来呢",
        "怎么才能不忘", "有办法吗", "多说一点", "详细说说", "展开讲讲", "能改进吗"]
  same_as: lstm

- topic: more-on-itself
  after: ["identity", "is-chatgpt", "human-or-bot"]
  ask: ["详细说说", "展开讲讲", "具体点", "继续", "多说一点", "怎么做到的", "什么原理", "能详细点吗", "还有呢",
        "接着说", "什么意思", "具体是怎样的", "然后呢", "讲细一点", "那你怎么回答的"]
  same_as: how-it-works

- topic: more-on-idea
  after: ["attention-detail", "more-on-attention", "more-on-transformer", "more-on-rnn", "more-on-itself", "position",
          "lstm", "gru", "rnn-or-transformer", "seq2seq", "nnlm", "ngram", "embedding", "token", "perplexity", "loss",
          "temperature", "top-k", "beam-search", "softmax", "overfitting", "data-splits", "training",
          "gradient-descent", "backprop", "vanishing-gradient", "neural-network", "activation", "parameters",
          "language-model", "llm", "bert", "hallucination", "context-window", "ai", "machine-learning",
          "deep-learning", "nlp", "aiml", "retrieval", "stages", "how-it-works"]
  ask: ["详细说说", "展开讲讲", "具体点", "继续", "然后呢", "多说一点", "怎么算的", "再深入一点", "具体怎么做",
        "能详细点吗", "还有呢", "接着说", "公式是什么", "细节呢", "讲细一点", "为什么", "为啥", "举个例子", "比如呢"]
  say: ["我只备了简短的版本。想深入，可以看 toychat 文档里各个模型的讲解，或者到别的标签页动手试试。",
        "再往下就超出我的存货了。挑里面的一个词问“什么是……”，我也许还能接着讲。"]

- topic: simpler
  after: ["attention", "attention-detail", "more-on-attention", "more-on-transformer", "more-on-rnn", "transformer",
          "rnn", "position", "lstm", "gru", "rnn-or-transformer", "seq2seq", "nnlm", "ngram", "embedding", "token",
          "perplexity", "loss", "temperature", "top-k", "beam-search", "softmax", "overfitting", "training",
          "gradient-descent", "backprop", "vanishing-gradient", "neural-network", "activation", "parameters", "llm",
          "bert", "aiml", "retrieval", "how-it-works"]
  ask: ["没听懂", "听不懂", "太难了", "说简单点", "通俗一点", "看不懂", "不明白", "说人话", "太专业了", "什么意思",
        "还是不懂", "能简单点吗", "好复杂", "我是小白", "有点绕"]
  say: ["怪我讲得太紧凑。先记住一点就够：这些模型都是看很多例子，学着猜该接什么。可以从“什么是语言模型”问起。",
        "第一次听都这样。到各个标签页动手玩一玩，再回头看，会好懂很多。"]

- topic: confide
  after: ["sad", "angry", "annoyed", "not-fine", "comfort", "lonely", "anxious"]
  ask: ["不想说", "算了不说了", "没什么", "说不清楚", "不知道", "一言难尽", "不想提", "说了也没用", "就是难受",
        "没有原因", "不知道怎么说", "别问了", "说来话长", "很多事", "我也说不上来"]
  say: ["没关系，不想说或者说不清都可以。慢慢来，也可以找个亲近的人陪陪你。",
        "好，不勉强。想说的时候再说，想换换心情也可以叫我。"]

- topic: go-ahead
  after: ["sad", "angry", "annoyed", "not-fine", "comfort", "happy"]
  ask: ["好", "好的", "嗯", "嗯嗯", "好吧", "愿意", "可以", "那我说了", "你真的想听吗", "是的", "对", "是啊",
        "你听我说", "我跟你说", "行"]
  say: ["嗯，你慢慢说，我听着。",
        "说吧。我不一定都懂，但不会打断你。"]

- topic: after-care
  after: ["self-harm", "after-care"]
  ask: ["不想打", "没用的", "没有人可以说", "我不敢", "没人会帮我", "不要", "算了", "我没有信任的人", "打了也没用",
        "为什么", "不用了", "我不想告诉别人", "没人在乎", "你陪我就好", "好", "嗯", "我试试", "然后呢"]
  same_as: self-harm

- topic: my-favourite-food
  after: ["favourite-food", "bot-eat", "food"]
  ask: ["火锅", "烧烤", "饺子", "面条", "米饭", "红烧肉", "炸鸡", "披萨", "汉堡", "麻辣烫", "蛋糕", "水果", "寿司",
        "包子", "小龙虾", "西瓜", "螺蛳粉", "炒饭", "牛肉面", "糖醋排骨", "食堂", "外卖"]
  say: ["听着就香，可惜我只能看看这几个字。",
        "好选择！下回替我多吃一口。"]

- topic: my-answer
  after: ["bot-hobby", "favourite-other", "favourite-animal", "sport", "music", "films", "books", "video-games",
          "travel", "school", "family", "my-friends", "about-me", "ask-me", "more-questions", "hobbies", "weekend",
          "i-dislike", "whats-up", "doing-now", "my-goal"]
  ask: ["看书", "画画", "听歌", "打游戏", "跑步", "篮球", "游泳", "旅游", "睡觉", "看电影", "猫", "狗", "数学", "语文",
        "英语", "周杰伦", "三体", "夏天", "逛街", "躺着", "出去玩", "都喜欢", "挺多的", "风景", "吃", "云南",
        "王者荣耀", "朋友带的", "从小就喜欢", "追剧", "做饭", "聊天"]
  say: ["不错呀，谢谢你讲给我听。",
        "听起来挺好！我又多认识了你一点。"]

- topic: me-too
  after: ["bot-hobby", "favourite-colour", "favourite-food", "favourite-animal", "bot-happy", "personality",
          "bot-partner", "sums"]
  ask: ["我也是", "我也一样", "俺也一样", "同感", "我也喜欢", "一样一样", "彼此彼此", "咱俩一样", "巧了", "我也这样",
        "跟我一样", "同款", "我也差不多", "加一"]
  say: ["那咱俩还挺有共同语言。",
        "哈，握个想象中的手。"]

- topic: yes-thanks
  after: ["tired", "sleepy", "insomnia", "anxious", "stressed", "unmotivated", "encourage", "exam", "interview",
          "study-tips", "healthy", "advice", "sick", "quarrel", "shy", "lost", "self-doubt", "gift", "crush"]
  ask: ["好的", "好", "嗯", "嗯嗯", "我试试", "好吧", "有道理", "我会的", "知道了", "听你的", "说得对", "我尽量", "行",
        "好多了", "借你吉言"]
  say: ["嗯，慢慢来，祝你顺利。",
        "那就好。照顾好自己，想聊随时来。"]
