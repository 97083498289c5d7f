// Module initialisers run in order, before the static constructor of the entry point's class.
using System;
using System.Runtime.CompilerServices;

class Program
{
    static Program() => Console.WriteLine("static constructor");
    static void Main() => Console.WriteLine("main");
}

static class Setup
{
    [ModuleInitializer] internal static void Second() => Console.WriteLine("declared first");
    [ModuleInitializer] public static void First() => Console.WriteLine("declared second");
}
