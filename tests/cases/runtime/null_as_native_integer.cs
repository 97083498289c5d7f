// Roslyn converts these with an operator that takes a pointer.
Console.WriteLine((IntPtr)null + " " + (UIntPtr)null);
