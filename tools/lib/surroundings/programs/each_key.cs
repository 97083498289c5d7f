// Shows the keys that each burst of input makes.
Console.TreatControlCAsInput = true;
_ = Console.KeyAvailable;
for (int burst = 0; burst < int.Parse(args[0]); burst++)
{
    Console.Write($"<{burst}>");
    string keys = "";
    do
    {
        ConsoleKeyInfo key = Console.ReadKey(true);
        keys += $" [{key.Key} {(int)key.KeyChar} {key.Modifiers}]";
    }
    while (Console.KeyAvailable);
    Console.WriteLine(keys);
}
