from esmena.cli.main import main

raise SystemExit(main())
