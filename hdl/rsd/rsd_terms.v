// The crossbar of the extended NIST reduction: makes a term of the product's words. Combinational.
//
// The product is its own low half T, plus or minus each term, modulo p. Its extra top digit is e. The table is a
// constant, so each word of a term is only wires, and the one multiplexer is that which chooses a term.

`default_nettype none

module rsd_terms #(
  parameter integer N = 8,          // digits of an element
  parameter integer WORDS = 2,      // words of an element
  parameter integer TERMS = 3,      // terms after T
  parameter integer TERM_BITS = 11,
  // A row for each term, the first lowest: whether it is subtracted, and what each of its words is, from the top.
  // That is a word of the product by its number, or one of the picks below.
  parameter [TERMS*TERM_BITS-1:0] TABLE = {
    {1'd1, 5'd16, 5'd03},  // D2
    {1'd1, 5'd17, 5'd02},  // D1
    {1'd0, 5'd02, 5'd16}   // S1
  }
) (
  input  wire [4*N+1:0] product_i,
  input  wire [3:0]     index_i,    // from 1 on, since T is term 0
  output wire [2*N-1:0] term_o,
  output wire           subtract_o,
  output wire           last_o
);
  // From the table's layout.
  localparam integer SUBTRACT_AT = 10;
  localparam integer ENTRY_AT = 0, ENTRY_BITS = 5;
  localparam PICK_ZERO = 5'd16;
  localparam PICK_PLUS_E = 5'd17;
  localparam PICK_PLUS_TWO_E = 5'd18;
  localparam PICK_MINUS_E = 5'd19;
  localparam PICK_MINUS_TWO_E = 5'd20;

  localparam integer SLICE = 2 * N / WORDS;   // bits of a word: two for each digit

  // A digit is negated by exchanging its two bits.
  wire [1:0]       e       = product_i[4*N +: 2];
  wire [SLICE-1:0] plus_e  = {{(SLICE - 2){1'b0}}, e};
  wire [SLICE-1:0] minus_e = {{(SLICE - 2){1'b0}}, e[0], e[1]};
  // No term has a word of T, and not every prime needs -e.
  wire             unused_inputs = &{1'b0, product_i[2*N-1:0], minus_e};

  genvar t, w;
  generate
    for (t = 1; t <= TERMS; t = t + 1) begin : term
      localparam [TERM_BITS-1:0] ROW = TABLE[(t-1)*TERM_BITS +: TERM_BITS];
      localparam [3:0] INDEX = t;

      wire [2*N-1:0] digits;

      for (w = 0; w < WORDS; w = w + 1) begin : word
        localparam [ENTRY_BITS-1:0] PICK = ROW[ENTRY_AT + w*ENTRY_BITS +: ENTRY_BITS];

        case (PICK)
          PICK_ZERO:        begin : zero        assign digits[w*SLICE +: SLICE] = 0;            end
          PICK_PLUS_E:      begin : plus_one    assign digits[w*SLICE +: SLICE] = plus_e;       end
          PICK_PLUS_TWO_E:  begin : plus_two    assign digits[w*SLICE +: SLICE] = plus_e << 2;  end
          PICK_MINUS_E:     begin : minus_one   assign digits[w*SLICE +: SLICE] = minus_e;      end
          PICK_MINUS_TWO_E: begin : minus_two   assign digits[w*SLICE +: SLICE] = minus_e << 2; end
          default:          begin : of_product  assign digits[w*SLICE +: SLICE] = product_i[PICK*SLICE +: SLICE]; end
        endcase
      end

      // {subtract, digits}: of this term if it is chosen, and of the chosen one among the terms so far.
      wire [2*N:0] offered = index_i == INDEX ? {ROW[SUBTRACT_AT], digits} : {(2 * N + 1){1'b0}};
      wire [2*N:0] chosen;

      if (t == 1) begin : first
        assign chosen = offered;
      end else begin : later
        assign chosen = term[t-1].chosen | offered;
      end
    end
  endgenerate

  assign subtract_o = term[TERMS].chosen[2*N];
  assign term_o     = term[TERMS].chosen[2*N-1:0];
  assign last_o     = index_i == TERMS[3:0];
endmodule

`default_nettype wire
