int large = int.MaxValue - args.Length;
Console.WriteLine(checked(large + 1));
