var ages = new Dictionary<string, int>();
Console.WriteLine(ages["Ada"]);
