// Generic local functions, closures and iterators inside each other.
using static System.Console;

int n = 0;
int Fib(int k)
{
    n++;
    return k < 2 ? k : Fib(k - 1) + Fib(k - 2);
}

WriteLine(Fib(5) + n);
var acts = new List<Action>();
for (int i = 0; i < 2; i++)
{
    int j = i;
    void A<T>(T t)
    {
        int z = j;
        void B<U>(U u) => acts.Add(() => Write($"{t}{u}{z}{i}{n}{typeof(U).Name}"));
        B(t);
        B(1.5);
    }

    A("s");
    A(j);
}

acts.ForEach(a => a());
int late;
Set();
WriteLine(late);
void Set() => late = 3;
static ref int R(int[] a) => ref a[0];
int[] ar = [1];
R(ar)++;
WriteLine(new S<string>("q").It(2).Last());
switch (n)
{
    case> 0:
        WriteLine(L());
        break;
    default:
        int L() => n;
        break;
}

Func<int, int> d1 = Fib, d2 = Fib;
WriteLine(d1 == d2);
int k2 = 0;
again:
    int v = k2;
acts.Add(() => Write(v));
if (++k2 < 2)
    goto again;
acts[^2]();
[System.Diagnostics.Conditional("NO")]
static void Cn() => WriteLine("no");
Cn();
struct S<T>(T v)
{
    public IEnumerable<string> It<U>(U u)
    {
        var me = v;
        for (int i = 0; i < 2; i++)
        {
            IEnumerable<string> In<W>(W w)
            {
                yield return ((Func<string>)(() => $"{me}{u}{w}{i}"))();
            }

            foreach (var s in In(i))
                yield return s;
        }
    }
}
