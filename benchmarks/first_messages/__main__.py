from benchmarks.first_messages import main

main()
