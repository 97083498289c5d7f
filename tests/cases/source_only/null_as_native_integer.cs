// Roslyn converts these with an operator that takes a pointer, which the class library lacks.
Console.WriteLine((IntPtr)null + " " + (UIntPtr)null);
