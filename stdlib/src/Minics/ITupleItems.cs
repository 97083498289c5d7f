using System.Runtime.CompilerServices;

namespace Minics;

internal interface ITupleItems : ITuple, IComposite { }
