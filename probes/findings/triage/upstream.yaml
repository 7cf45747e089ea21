# GA's issues and pull requests that findings name. Model-compiled; nothing keeps it up to date.
436: {kind: unknown, state: unknown}
616: {kind: issue, state: unknown}
625: {kind: pull request, state: merged}
626: {kind: pull request, state: merged}
628: {kind: unknown, state: unknown}
681: {kind: pull request, state: merged}
689: {kind: pull request, state: merged}
711: {kind: pull request, state: merged}
729: {kind: pull request, state: merged}
734: {kind: pull request, state: merged}
736: {kind: pull request, state: merged}
743: {kind: pull request, state: merged}
744: {kind: issue, state: unknown}
757: {kind: unknown, state: unknown}
758: {kind: issue, state: unknown}
765: {kind: issue, state: unknown}
767: {kind: issue, state: unknown}
768: {kind: issue, state: unknown}
769: {kind: unknown, state: unknown}
770: {kind: issue, state: unknown}
771: {kind: issue, state: unknown}
772: {kind: issue, state: unknown}
773: {kind: issue, state: unknown}
774: {kind: issue, state: unknown}
775: {kind: issue, state: unknown}
776: {kind: issue, state: unknown}
777: {kind: issue, state: unknown}
778: {kind: issue, state: unknown}
782: {kind: issue, state: unknown}
783: {kind: issue, state: unknown}
785: {kind: unknown, state: unknown}
787: {kind: issue, state: unknown}
788: {kind: unknown, state: unknown}
789: {kind: issue, state: unknown}
791: {kind: issue, state: unknown}
792: {kind: issue, state: unknown}
795: {kind: issue, state: unknown}
798: {kind: issue, state: unknown}
802: {kind: issue, state: unknown}
806: {kind: issue, state: unknown}
808: {kind: pull request, state: unknown}
809: {kind: issue, state: unknown}
810: {kind: pull request, state: unknown}
813: {kind: issue, state: unknown}
814: {kind: issue, state: unknown}
818: {kind: pull request, state: unknown}
819: {kind: pull request, state: unknown}
820: {kind: pull request, state: unknown}
