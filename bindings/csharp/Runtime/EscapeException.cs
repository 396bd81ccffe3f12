using System;
using EscapeTogether.Native;
using static EscapeTogether.Native.NativeMethods;

namespace EscapeTogether
{
    /// <summary>A call that the library refused. It has changed nothing.</summary>
    public sealed unsafe class EscapeException : Exception
    {
        internal EscapeException(Result result)
            : base(Utf8.Decode(escape_result_message(result)))
        {
            Result = result;
            Name = Utf8.Decode(escape_result_name(result));
        }

        /// <summary>Why it was refused.</summary>
        public Result Result { get; }

        /// <summary>The library's own name for that, such as "WRONG_SCENE".</summary>
        public string Name { get; }
    }
}
