from escoba.cli.main import main

raise SystemExit(main())
