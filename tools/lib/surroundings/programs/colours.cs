// Clears the screen and writes in red.
Console.Clear();
Console.ForegroundColor = ConsoleColor.DarkRed;
Console.Write(Console.ForegroundColor);
Console.ResetColor();
