// A synchronized method holds the lock of its object or its type.
using System.Runtime.CompilerServices;
using static System.Console;

new C().M();
C.S();
class C
{
    [MethodImpl(MethodImplOptions.Synchronized)]
    public void M() => WriteLine(Monitor.IsEntered(this));
    [MethodImpl(MethodImplOptions.Synchronized)]
    public static void S() => WriteLine(Monitor.IsEntered(typeof(C)));
}
