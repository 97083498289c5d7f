object value = "text";
Console.WriteLine((int)value + 1);
