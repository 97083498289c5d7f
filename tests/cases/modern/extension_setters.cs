// Extension properties with only a setter, and on a `ref` receiver.
using static System.Console;

var l = new List<int>();
l.Last = 3;
List<int>.Count2 = 4;
WriteLine(l[0]);
int i = 1;
i.Val += 4;
i.Val++;
WriteLine(i);
static class E
{
    extension<T>(List<T> l)
    {
        public T Last { set => l.Add(value); }
        public static int Count2 { set => WriteLine(value); }
    }

    extension(ref int i)
    {
        public int Val { get => i; set => i = value; }
    }
}
