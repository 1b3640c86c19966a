(* A naive nonogram solver, for lesson 15. / Un solveur de logimages naïf, pour la leçon 15.

       ocamlopt solver.ml -o solver

   Same input and output as solver.c. / Mêmes entrée et sortie que solver.c. *)

let number () = Scanf.scanf " %d" (fun n -> n)
let clue _ = Array.to_list (Array.init (number ()) (fun _ -> number ()))
let height = number ()
let width = number ()
let rows = Array.init height clue
let columns = Array.init width clue
let grid = Array.make_matrix height width '.'
let found = ref 0

(* Can a line begin with these `known` cells? / Une ligne peut-elle commencer ainsi ? *)
let begins clue cell known length =
  let rec scan i run clue =
    if i = known then List.fold_left (fun n b -> n + b + 1) (-run - 1) clue <= length - known
    else
      match cell i, clue with
      | '#', block :: _ -> run < block && scan (i + 1) (run + 1) clue
      | '#', [] -> false
      | _, block :: rest when run > 0 -> run = block && scan (i + 1) 0 rest
      | _ -> scan (i + 1) 0 clue
  in
  scan 0 0 clue

let rec search k =
  if k = height * width then begin
    Array.iter (fun row -> Array.iter print_char row; print_newline ()) grid;
    print_newline ();
    incr found
  end else
    let r = k / width and c = k mod width in
    ".#" |> String.iter (fun value ->
      grid.(r).(c) <- value;
      if !found < 2
         && begins rows.(r) (fun i -> grid.(r).(i)) (c + 1) width
         && begins columns.(c) (fun i -> grid.(i).(c)) (r + 1) height
      then search (k + 1))

let () = search 0
